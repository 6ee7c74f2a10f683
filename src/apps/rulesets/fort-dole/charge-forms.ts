import { Refusal } from "../../../rules/reason.ts";
import type { Forms } from "./button-places.ts";
import { doorsIn } from "./form-fields.ts";

export const CHARGE_FORMS = {
  "move-charge": {
    icon: "up-down-left-right",
    gm: true,
    buttons: { thing: ({ id, room, charge }) => charge && { order: 15, preset: { room, thing: id } } },
    ask(form, here) {
      const doors = doorsIn(here).map(({ id, name }) => ({ value: id, label: name }));
      if (!doors.length) throw new Refusal("noDoor");
      const door = form.select("door", doors);
      return { do: "move-charge", room: here.room, thing: form.needed("thing"), door, farSide: form.flag("farSide") };
    },
  },
} satisfies Forms;
