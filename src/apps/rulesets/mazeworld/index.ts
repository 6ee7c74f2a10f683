import { Campaign } from "./campaign.ts";
import { openGuide } from "./creation/guide.ts";
import { EDITION_UI } from "./edition-ui.ts";

export const ruleSetUi: typeof EDITION_UI = {
  ...EDITION_UI,
  placedKinds: ["trait"],
  makeCharacter: openGuide,
  campaign: Campaign,
};
