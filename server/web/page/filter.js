// A timeline's filters. It imports nothing, as `run --html` copies it into its page.

/** @type {Record<string, string[]>} */
const groups = {
  Script: ["row", "phase", "data", "state", "node", "rule", "plan"],
  Speech: ["say", "chat"],
  Combat: ["aggro", "victim", "damage", "evade", "died"],
  Spells: ["cast", "aura", "heal", "summon"],
  Other: [],
};

const FAR = "Far away";

/** These are never filtered out by their kind. */
const always = { warning: "Warnings", command: "", refused: "" };

/** @type {Map<string, string>} */
const groupOfKind = new Map(Object.entries(always));
for (const [group, kinds] of Object.entries(groups)) {
  for (const kind of kinds) groupOfKind.set(kind, group);
}

/**
 * Puts the controls into `bar`, for the items of `list`, each of which has a data-kind.
 * @param {HTMLElement} bar
 * @param {HTMLElement} list
 * @param {(item: HTMLElement) => boolean} [alsoWanted]
 */
export function addFilters(bar, list, alsoWanted = () => true) {
  const input = document.createElement("input");
  /** @type {Set<string>} */
  const off = new Set();

  /** @param {HTMLElement} item */
  function judge(item) {
    const words = input.value.trim().toLowerCase();
    const group = (item.dataset.group ??= groupOfKind.get(item.dataset.kind ?? "") ?? "Other");
    const matches = !words || item.textContent?.toLowerCase().includes(words);
    const tooFar = off.has(FAR) && "far" in item.dataset && group !== "Warnings";
    item.hidden = off.has(group) || tooFar || !matches || !alsoWanted(item);
  }
  const judgeAll = () => list.querySelectorAll("li").forEach(judge);

  Object.assign(input, { type: "search", placeholder: "Filter", oninput: judgeAll });
  input.ariaLabel = "Filter the timeline";
  bar.append(input);
  // A report marks what the player was too far away to see, which is seldom what it is about.
  const hasFar = list.querySelector("[data-far]") !== null;
  if (hasFar && list.querySelector("[data-near]")) off.add(FAR);
  for (const group of [...Object.keys(groups), ...(hasFar ? [FAR] : [])]) {
    const chip = document.createElement("button");
    Object.assign(chip, { className: "chip", textContent: group });
    chip.ariaPressed = String(!off.has(group));
    chip.dataset.group = group;
    chip.onclick = () => {
      if (!off.delete(group)) off.add(group);
      chip.ariaPressed = String(!off.has(group));
      judgeAll();
    };
    bar.append(chip);
  }
  judgeAll();
  return { judge, judgeAll };
}
