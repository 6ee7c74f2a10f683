import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import { version } from "../../package.json";
import { COMMAND, mazeworld, scratch } from "../support/command.ts";

const THROW = { do: "throw", by: "a", with: "he", at: "z", dice: { attack: 9 } };
const scenario = (steps) =>
  JSON.stringify({
    seed: 1,
    items: { he: { type: "explosive", pain: 60 } },
    creatures: { a: { side: 1, carries: { he: 1 } }, z: { side: 2 } },
    steps,
  });
const on = (content, command, ...options) => mazeworld([command, "file", ...options], scratch({ file: content }));

it.each(["table", "install", "run", "odds", "names", "items", "demolition"])("%s has --help and --version", (name) => {
  expect(mazeworld([name, "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`mazeworld ${name}`),
  });
  expect(mazeworld([name, "--version"]).stdout).toBe(`${version}\n`);
});

it("plays a scenario in UTF-16, and refuses one in an unknown encoding", () => {
  expect(on(Buffer.from(`\uFEFF${scenario([THROW])}`, "utf16le"), "run").stdout).toBe(
    on(scenario([THROW]), "run").stdout,
  );
  expect(on(Buffer.from('{"é":1}', "latin1"), "run")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("UTF-8"),
  });
});

it("prints a story as Markdown, with names as text", () => {
  const { stdout } = on(scenario([THROW]).replace('"side":2', '"side":2,"name":"*Z*"'), "run", "--markdown");
  expect(stdout).toMatch(/^a throws he at \\\*Z\\\*.*\n🎲 9 .*\*\*Hit\*\*\n💥 /);
  expect(stdout).toContain("\n- **\\*Z\\***: Hurting · +60% Pain");
});

describe("odds", () => {
  it("prints each state's share as JSON, or as a bar", () => {
    const { runs, creatures } = JSON.parse(on(scenario([THROW]), "odds", "--json", "--runs", "55").stdout);
    expect(runs).toBe(55);
    expect(creatures.z.state).toEqual({ ok: 0, hurting: 1, agonizing: 0, "blacked-out": 0, dead: 0 });
    expect(on(scenario([THROW]), "odds").stdout).toMatch(/Hurting +█{30} 100%/);
  });

  it("exits 3 for a step that is refused in every run", () => {
    expect(on(scenario([THROW, THROW]), "odds")).toMatchObject({
      status: 3,
      stdout: "",
      stderr: expect.stringContaining("step 2"),
    });
  });

  it.each(["0", "1.5", "many", "99999999999"])("exits 2 for --runs %s", (runs) => {
    expect(on(scenario([]), "odds", "--runs", runs)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--runs"),
    });
  });
});

describe("items", () => {
  it("lays a row over the compendium's entry that it names", () => {
    const row = ["name,type,pain\nC4 charge,explosive,500", "items", "--rules", "mazeworld-classic"];
    expect(JSON.parse(on(...row, "--json").stdout).items).toMatchObject([{ pain: 500, delivery: "planted" }]);
    expect(on(...row).stdout).toMatch(/C4 charge \(explosive\): as in the compendium, with pain from “\d+” to “500”/);
  });

  it("prints a file's items", () => {
    const { items } = JSON.parse(on("name;pain;ldv\nM67;60%;9", "items", "--json").stdout);
    expect(items).toMatchObject([{ name: "M67", type: "explosive", pain: 60, ldv: "+9" }]);
  });

  it("exits 2 and names every error", () => {
    const { status, stderr } = on("name,pain,ldv\nA,lots,9\nB,60,2x", "items");
    expect(status).toBe(2);
    expect(stderr).toMatch(/row 2, column pain: .*\n.*row 3, column ldv: /);
  });

  it("names the rule sets if --rules is none of them", () => {
    expect(on("name", "items", "--rules", "chess")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("one of: mazeworld"),
    });
  });
});

describe("table", () => {
  it("serves the system on loopback at PORT, and says so when the port is taken", async () => {
    const server = spawn(process.execPath, [COMMAND, "table"], { env: { ...process.env, PORT: "0" } });
    onTestFinished(() => void server.kill());
    const url = new URL(/http:\S+/.exec(String(await once(server.stdout, "data")))[0]);
    expect(url.hostname).toBe("127.0.0.1");
    expect(await (await fetch(new URL("systems/mazeworld/system.json", url))).json()).toMatchObject({ version });

    const taken = { status: 1, stderr: expect.stringContaining(`port ${url.port}: another program`) };
    expect(mazeworld(["table"], undefined, { PORT: url.port })).toMatchObject(taken);
    expect(mazeworld(["table", "--port", url.port], undefined, { PORT: "0" })).toMatchObject(taken);
  });

  it("refuses a port that is none", () => {
    expect(mazeworld(["table", "--port", "70000"]).status).toBe(2);
  });
});
