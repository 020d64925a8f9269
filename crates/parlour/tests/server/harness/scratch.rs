//! An empty database for one test: SQLite, or PostgreSQL if `PARLOUR_TEST_POSTGRES` names a server.
//! `scripts/test` runs a test both ways, unless it is ignored or its name ends in `_on_sqlite`.

pub struct Scratch {
    /// A value for `--database`.
    pub database: String,
    pub folder: tempfile::TempDir,
}

impl Scratch {
    pub fn new() -> Scratch {
        match std::env::var("PARLOUR_TEST_POSTGRES") {
            Ok(server) => Scratch::postgres(&server),
            Err(_) => Scratch::sqlite(),
        }
    }

    pub fn sqlite() -> Scratch {
        let folder = tempfile::tempdir().unwrap();
        Scratch { database: folder.path().join("test.db").display().to_string(), folder }
    }

    pub fn postgres(server: &str) -> Scratch {
        let schema = format!("test_{}", rand::random::<u64>());
        let database = format!("{server}?options=-c%20search_path%3D{schema}");
        let scratch = Scratch { database, ..Scratch::sqlite() };
        scratch.run(&format!("CREATE SCHEMA {schema}"));
        scratch
    }

    pub fn at(database: String) -> Scratch {
        Scratch { database, ..Scratch::sqlite() }
    }

    pub fn is_postgres(&self) -> bool {
        self.database.starts_with("postgres")
    }

    /// Runs SQL behind the server's back, and gives the first column of the answer as text.
    pub fn run(&self, sql: &str) -> Vec<String> {
        if !self.is_postgres() {
            let connection = rusqlite::Connection::open(&self.database).unwrap();
            let mut statement = connection.prepare(sql).unwrap();
            return statement
                .query_map([], |row| row.get(0))
                .unwrap()
                .map(Result::unwrap)
                .collect();
        }
        // The blocking client cannot run on a thread of the test's runtime.
        let query = || {
            let mut client = postgres::Client::connect(&self.database, postgres::NoTls).unwrap();
            client.query(sql, &[]).unwrap().iter().map(|row| row.get(0)).collect()
        };
        std::thread::scope(|scope| scope.spawn(query).join().unwrap())
    }
}
