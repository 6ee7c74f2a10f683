import { reporterFor } from "../mazeworld/report.ts";

export const reporter = reporterFor({ hasIr: false });
