// The box at the bottom: chat, the list of slash commands, and a form for a command's options.

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function ask(title, fields, answer) {
  const dialog = document.getElementById("options");
  dialog.querySelector("h2").textContent = title;
  document.getElementById("fields").replaceChildren(...fields);
  dialog.onsubmit = ({ target, submitter }) => {
    if (submitter.value) answer(Object.fromEntries(new FormData(target)));
  };
  dialog.showModal();
}

// A form that the bot opens.
function askForm({ title, components }, send) {
  const field = ({ label, component: { custom_id: name, max_length: maxLength } }) =>
    make("label", {}, label, make("input", { name, maxLength, required: true }));
  ask(title, components.map(field), (typed) => send({ submit: typed }));
}

function offerCommands({ commands, people, channelIds, locale }, send, complain) {
  const INTEGER = 4;
  const USER = 6;
  const CHANNEL = 7;
  const [composer, typed, slash, suggestions] = ["composer", "typed", "slash", "suggestions"].map((id) =>
    document.getElementById(id),
  );

  const translated = (thing, key) => thing[`${key}_localizations`]?.[locale] ?? thing[key];
  const matching = (text) =>
    Object.keys(commands).filter((name) => `/${name}`.startsWith(text) || text.startsWith(`/${name} `));

  function suggest(names) {
    suggestions.hidden = !names.length;
    suggestions.replaceChildren(
      ...names.map((name) => {
        const description = make("small", {}, translated(commands[name], "description"));
        return make("button", { type: "button", onclick: () => begin(name) }, `/${name} `, description);
      }),
    );
  }

  function field(option, value) {
    const { name, required, min_value: min = "", max_value: max = "" } = option;
    const named = { [USER]: people, [CHANNEL]: channelIds }[option.type];
    const choices = named
      ? Object.entries(named)
      : (option.choices ?? []).map((choice) => [translated(choice, "name"), choice.value]);
    const isTyped = (choice) => choice.some((word) => `${word}`.toLowerCase() === value.toLowerCase());
    const input = choices.length
      ? make("select", { name, required }, new Option(), ...choices.map((c) => new Option(...c, false, isTyped(c))))
      : make("input", { name, required, value, min, max, type: option.type === INTEGER ? "number" : "text" });
    if (option.autocomplete) input.setAttribute("list", "suggested");
    return make("label", {}, `${name} `, make("small", {}, translated(option, "description")), input);
  }

  // Options that were typed, as in "/golf play holes: 2", are filled in.
  function begin(command) {
    const options = commands[command].options ?? [];
    const pairs = [...typed.value.matchAll(/(\w+):\s*@?(.*?)\s*(?=\s\w+:|$)/g)];
    const given = Object.fromEntries(pairs.map(([, name, value]) => [name, value]));
    typed.value = "";
    suggest([]);
    if (!options.length) return send({ command, options: {} });
    for (const { name } of options.filter((option) => option.autocomplete)) send({ suggest: name, for: command });
    const fields = options.map((option) => field(option, given[option.name] ?? ""));
    ask(`/${command}`, fields, (answers) => send({ command, options: answers }));
  }

  slash.onclick = () => suggest(suggestions.hidden ? matching("/") : []);
  typed.oninput = () => suggest(typed.value ? matching(typed.value) : []);
  composer.onsubmit = (event) => {
    event.preventDefault();
    const text = typed.value.trim();
    if (text.startsWith("/")) {
      const [command] = matching(text);
      return command ? begin(command) : complain("There is no such command. Press / for the list.");
    }
    if (text) send({ chat: text });
    typed.value = "";
  };
}
