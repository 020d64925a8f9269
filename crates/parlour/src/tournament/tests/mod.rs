mod entering;
mod evening;
mod matrix;
mod properties;
mod results;
mod rounds;
