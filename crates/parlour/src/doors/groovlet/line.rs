//! The same commands on a plain socket: one to a line, with a board for each connection.

use std::io;
use std::time::Duration;

use parlour_rules::grid::Sandbox;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;
use tokio::time::timeout;

use super::command::{Command, Complaint, quoted};
use crate::app::{App, Peer};
use crate::doors::listener;

const LONGEST_LINE: usize = 1024;
const IDLE: Duration = Duration::from_secs(300);

/// Serves until the app stops.
pub async fn serve(app: App, listener: TcpListener) {
    let word = |refusal| Complaint::error(refusal).0 + "\n";
    while let Some((mut wire, peer)) = listener::accept(&app, &listener, &[], word).await {
        let (tasks, app, from) = (&app.tasks, app.clone(), peer.into());
        // An error is a client that went away.
        tasks.spawn(async move {
            match app.admit_socket(from, None) {
                Ok(_slot) => {
                    app.stopping.run_until_cancelled(converse(&app, from, wire, IDLE)).await
                }
                Err(refusal) => Some(wire.write_all(word(refusal).as_bytes()).await),
            }
        });
    }
}

async fn converse(
    app: &App,
    from: Peer,
    stream: impl AsyncRead + AsyncWrite + Unpin,
    idle: Duration,
) -> io::Result<()> {
    let (mut stream, mut sandbox) =
        (BufReader::with_capacity(LONGEST_LINE, stream), Sandbox::default());
    let farewell = loop {
        let (mut line, mut limited) = (Vec::new(), (&mut stream).take(LONGEST_LINE as u64 + 2));
        match timeout(idle, limited.read_until(b'\n', &mut line)).await {
            Err(_) => break "Nothing was sent for five minutes.",
            Ok(Ok(0) | Err(_)) => return Ok(()),
            Ok(Ok(_)) => {}
        }
        let line = line.strip_suffix(b"\n").unwrap_or(&line);
        if line.strip_suffix(b"\r").unwrap_or(line).len() > LONGEST_LINE {
            break "A line has at most 1 KiB.";
        }
        let line = String::from_utf8_lossy(line);
        if line.trim().eq_ignore_ascii_case("quit") {
            return Ok(());
        }
        let answer = answer(app, from, &mut sandbox, &line).await + "\n";
        timeout(idle, stream.write_all(answer.as_bytes())).await??;
    };
    let leave = async {
        stream.write_all(format!("{}\n", Complaint::error(farewell).0).as_bytes()).await?;
        stream.shutdown().await?;
        // Closing with input unread would reset the connection, and the error could be lost.
        tokio::io::copy(&mut stream, &mut tokio::io::sink()).await.map(drop)
    };
    timeout(Duration::from_secs(1), leave).await?
}

async fn answer(app: &App, from: Peer, sandbox: &mut Sandbox, line: &str) -> String {
    let mut words = line.split_whitespace();
    let command = Command::read(words.next().unwrap_or("HELP"), |_| words.next());
    match (command, words.next()) {
        (Err(Complaint(text)), _) => text,
        (_, Some(extra)) => Complaint::error(format!("{} is a word too many.", quoted(extra))).0,
        (Ok(Command::Help), _) => {
            format!("{}; QUIT: hangs up", super::command::HELP.replace('\n', "; "))
        }
        (Ok(command), _) => {
            let outcome = app.change_sandbox(from, sandbox.clone(), command.request()).await;
            let answer = command.answer(&outcome);
            if let Ok(next) = outcome {
                *sandbox = next;
            }
            answer
        }
    }
}

#[tokio::test]
async fn an_idle_socket_is_dropped() {
    let (room, (mut client, server)) = (crate::app::testing::Room::new(), tokio::io::duplex(100));
    let mut heard = String::new();
    let listen = async move {
        client.read_to_string(&mut heard).await.unwrap();
        heard
    };
    let (_, heard) = tokio::join!(
        converse(&room.app, crate::app::testing::here(), server, Duration::ZERO),
        listen
    );
    assert_eq!(heard, "ERROR: Nothing was sent for five minutes.\n");
}
