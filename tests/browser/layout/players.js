// People who act through the API, with no page of their own.

class Player {
  constructor(server, token) {
    this.server = server;
    this.token = token;
  }

  async call(method, path, body) {
    const response = await fetch(new URL(`api/v1/${path}`, this.server.url), {
      method,
      headers: this.token ? { Authorization: `Bearer ${this.token}` } : {},
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${text}`);
    return text && JSON.parse(text);
  }

  get = (path) => this.call("GET", path);
  post = (path, body = {}) => this.call("POST", path, body);
  join = ({ id }, body) => this.post(`matches/${id}/join`, body);
  act = ({ id }, action) => this.post(`matches/${id}/actions`, { action });
  direct = ({ id }, action) => this.post(`matches/${id}/host-actions`, { action });
}

async function enrol(server, path, body) {
  const { token } = await new Player(server).post(path, body);
  return Object.assign(new Player(server, token), { name: body.name });
}

export const guest = (server, name) => enrol(server, "guests", { name });

export const bot = (server, name) => enrol(server, "guests", { name, bot: true });

export const account = (server, name, more) =>
  enrol(server, "players", { name, password: "correct horse", screen_name: name, ...more });
