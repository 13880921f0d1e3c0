// Prints what the Khronos validator finds in a file.
const bytes = new Uint8Array(require("node:fs").readFileSync(process.argv[2]));
require("gltf-validator").validateBytes(bytes).then((report) => console.log(JSON.stringify(report.issues)));
