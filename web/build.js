// Bundles src/ into dist/, which the daemon embeds. With --check, fails instead if dist/ is not current.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const licence = readFileSync(new URL("node_modules/three/LICENSE", import.meta.url), "utf8");
const { outputFiles } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: [
    { in: "src/main.ts", out: "viewer" },
    { in: "src/viewer.css", out: "viewer" },
    { in: "src/index.html", out: "index" },
  ],
  loader: { ".html": "copy" },
  banner: { js: `/*! Includes three.js.\n\n${licence}*/` },
  legalComments: "none",
  outdir: "dist",
  // OBS 30 embeds Chromium 103.
  target: ["chrome103", "firefox115", "safari16"],
  bundle: true,
  minify: true,
  lineLimit: 400,
  write: false,
});

for (const { path, contents } of outputFiles) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, contents);
  } else if (!readFileSync(path).equals(contents)) {
    console.error(`${path} is not current: run \`npm run build\``);
    process.exitCode = 1;
  }
}
