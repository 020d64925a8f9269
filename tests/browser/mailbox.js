import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { expect } from "./fixtures.js";

/** A real SMTP server on a free port, which keeps what it is sent. */
export class Mailbox {
  mails = [];

  async start() {
    this.smtp = new SMTPServer({
      disabledCommands: ["AUTH", "STARTTLS"],
      disableReverseLookup: true,
      closeTimeout: 100,
      onData: (stream, _, done) =>
        simpleParser(stream).then((mail) => {
          this.mails.push(mail);
          done();
        }, done),
    });
    // Parlour is killed with its connection open.
    this.smtp.on("error", () => {});
    await new Promise((done) => this.smtp.listen(0, "127.0.0.1", done));
    const url = `smtp://127.0.0.1:${this.smtp.server.address().port}`;
    this.options = ["--smtp", url, "--mail-from", "parlour@example.org", "--turn-mail-delay", "0s"];
    return this;
  }

  /** Waits for a mail, and gives its link to `page`. */
  async link(to, subject, page) {
    const find = () =>
      this.mails.find((mail) => mail.to.text.includes(to) && mail.subject.includes(subject));
    await expect.poll(find).toBeDefined();
    return find().text.match(new RegExp(`http\\S+/${page}/\\S+`))[0];
  }

  stop() {
    return new Promise((done) => this.smtp.close(done));
  }
}
