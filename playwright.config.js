import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  // A test often waits for a frame, a poll or the computer, so two would leave two cores idle at times.
  workers: 3,
  reporter: "list",
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  use: {
    actionTimeout: 20_000,
    reducedMotion: "reduce",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
      args: [
        // The tests talk to this machine only.
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        // A page that may make a sound would otherwise mix silence a hundred times a second.
        "--audio-buffer-size=8192",
        // With no memory for tiles nothing is rasterised, which saves a tenth of the time. Layout is the same.
        ...(process.env.PARLOUR_SCREENSHOTS ? [] : ["--force-gpu-mem-available-mb=0"]),
      ],
    },
  },
});
