// The bar at the top: where you are, who you are, and what time it is.

const skips = document.getElementById("skips");

function offerBar({ you, everyone, here, channels }, send) {
  const address = (name, where) => `?${new URLSearchParams({ as: name, in: where })}`;
  for (const [where, title] of Object.entries(channels)) {
    const link = Object.assign(document.createElement("a"), { href: address(you, where), textContent: title });
    if (where === here) link.setAttribute("aria-current", "page");
    link.append(Object.assign(document.createElement("b"), { id: `unread-${where}`, title: "Unread notifications" }));
    document.getElementById("channels").append(link);
  }
  const viewer = document.getElementById("viewer");
  viewer.append(...everyone.map((name) => new Option(`As ${name}`, name, false, name === you)));
  viewer.onchange = () => (location.search = address(viewer.value, here));
  skips.onclick = ({ target }) => {
    if (!target.matches("button")) return;
    skips.disabled = true;
    send({ skip: target.value });
  };
}

function allowSkips() {
  skips.disabled = false;
}

function showUnread(counts) {
  for (const [where, count] of Object.entries(counts)) {
    document.getElementById(`unread-${where}`).textContent = count || "";
  }
}

function showClock(now, locale) {
  const style = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  const clock = document.getElementById("clock");
  clock.dateTime = now.toISOString();
  clock.textContent = now.toLocaleString(locale, style);
}
