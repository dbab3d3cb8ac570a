// Serves dist/ for Playwright, on the port given.

import { host } from "./site.js";

await host("dist", Number(process.argv[2]));
