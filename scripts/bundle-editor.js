// Trunk's hook that bundles src/editor, with CodeMirror, into the one module that src/start.js imports.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const site = String(process.env.TRUNK_STAGING_DIR);
const { metafile } = await build({
  entryPoints: ["src/editor/index.js"],
  outfile: join(site, "modules/editor.js"),
  bundle: true,
  format: "esm",
  minify: process.env.TRUNK_PROFILE !== "debug",
  metafile: true,
});

// The bundled packages ask for their licences to go with every copy.
const folders = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
const licences = [...new Set(folders)]
  .sort()
  .map(
    (folder) =>
      `${folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(join(folder, "LICENSE"), "utf8")}`,
  );
writeFileSync(join(site, "licenses/codemirror.txt"), licences.join("\n\n"));
