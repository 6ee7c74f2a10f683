import { setting } from "../models/settings.ts";
import { handle } from "./referee.ts";
import type { Reply, RequestInput } from "./requests.ts";
import { topic } from "./socket.ts";
import { findReferee, forgetTab, isThisTab } from "./tabs.ts";

/* The line to the referee. A request has an id of its own, so one that is sent again still happens once. */

const HEARD_MS = 4000;
const WORK_SECONDS = 60;
const ATTEMPTS = 3;
const REMEMBERED = 500;

const waiting = new Map<string, (reply: Reply | "heard") => void>();
const handled = new Map<string, Promise<Reply>>();

const answer = topic<{ id: string; reply: Reply | "heard" }>("reply", ({ id, reply }, sender) => {
  if (sender.isGM) waiting.get(id)?.(reply);
});

const post = topic<{ id: string; tab: string; request: unknown }>("request", ({ id, tab, request }, sender) => {
  if (!isThisTab(tab) || !game.user.isActiveGM || !/^[a-z\d]{16}$/i.test(id)) return;
  const local = waiting.has(id);
  answer({ id, reply: "heard" }, local);
  const key = `${sender.id} ${id}`;
  const reply = handled.get(key) ?? handle(id, request, sender);
  handled.set(key, reply);
  if (handled.size > REMEMBERED) handled.delete(handled.keys().next().value ?? "");
  void reply.then((settled) => answer({ id, reply: settled }, local));
});

/** Nothing, if the tab does not answer in time. */
function attemptOn(tab: string, id: string, request: RequestInput): Promise<Reply | undefined> {
  return new Promise<Reply | undefined>((settle) => {
    let timer = setTimeout(() => settle(undefined), HEARD_MS);
    waiting.set(id, (reply) => {
      clearTimeout(timer);
      if (reply === "heard")
        timer = setTimeout(() => settle(undefined), (WORK_SECONDS + setting("answerSeconds")) * 1000);
      else settle(reply);
    });
    post({ id, tab, request }, isThisTab(tab));
  }).finally(() => waiting.delete(id));
}

async function deliver(request: RequestInput): Promise<Reply> {
  const id = foundry.utils.randomID();
  for (let attempts = 0; attempts < ATTEMPTS; attempts++) {
    const tab = await findReferee();
    if (!tab) return { status: "refused", reason: { code: attempts ? "noAnswer" : "noGm" } };
    const reply = await attemptOn(tab, id, request);
    if (reply) return reply;
    forgetTab(tab);
  }
  return { status: "refused", reason: { code: "noAnswer" } };
}

const underWay = new Map<string, Promise<Reply>>();

/** Asks the referee. The same request, asked again before it is answered, is one request. */
export function send(request: RequestInput): Promise<Reply> {
  const key = JSON.stringify(request);
  const reply = underWay.get(key) ?? deliver(request).finally(() => underWay.delete(key));
  underWay.set(key, reply);
  return reply;
}
