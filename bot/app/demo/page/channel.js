// Shows the messages that the socket sends, and sends back what is tapped.

const scroller = document.querySelector("main");
const list = document.getElementById("messages");
const problem = document.getElementById("problem");
const socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
const shown = new Map();
let locale = "en-US";
let ahead = 0; // Of this browser's clock, in milliseconds.
let drawing = Promise.resolve();
let fingerLifted = Promise.resolve();
let awaitsAnswer = false;

function send(act) {
  problem.hidden = true;
  awaitsAnswer = true;
  socket.send(JSON.stringify(act));
}

function complain(text) {
  problem.textContent = text;
  problem.hidden = false;
}

socket.onclose = () => complain("The demo cannot be reached. If it is still running, reload this page.");
socket.onmessage = ({ data }) => {
  const news = JSON.parse(data);
  if (news.problem) complain(news.problem);
  if (news.messages) {
    ahead = news.now * 1000 - Date.now();
    tick();
    showUnread(news.unread);
    drawing = drawing.then(() => draw(new Map(news.messages)));
  }
  if (news.form) askForm(news.form, send);
  if (news.suggested) document.getElementById("suggested").replaceChildren(...news.suggested.map((s) => new Option(s)));
  if (news.done) drawing = drawing.then(allowSkips);
  if (news.you) {
    list.lang = locale = news.locale;
    offerBar(news, send);
    offerCommands(news, send, complain);
  }
};

async function draw(messages) {
  const changed = [...messages].filter(([id, html]) => shown.get(id)?.html !== html);
  const articles = await Promise.all(changed.map(([id, html]) => build(id, html)));
  await fingerLifted;
  for (const [id, { article }] of shown) {
    if (!messages.has(id)) {
      article.remove();
      shown.delete(id);
    }
  }
  changed.forEach(([id, html], index) => {
    putInPage(articles[index], shown.get(id)?.article);
    shown.set(id, { html, article: articles[index] });
  });
}

// Pictures are loaded before their message is shown, so that nothing blinks or jumps.
async function build(id, html) {
  const article = Object.assign(document.createElement("article"), { id, innerHTML: html });
  tellTimes(article);
  await Promise.allSettled([...article.querySelectorAll("img")].map((picture) => picture.decode()));
  return article;
}

function putInPage(article, old) {
  if (old) {
    const focused = [...old.querySelectorAll("[data-id]")].indexOf(document.activeElement);
    old.replaceWith(article);
    article.querySelectorAll("[data-id]")[focused]?.focus({ preventScroll: true });
  } else {
    list.insertBefore(article, [...list.children].find((other) => BigInt(other.id) > BigInt(article.id)) ?? null);
    if (awaitsAnswer) scroller.scrollTop = 0; // The bottom, as the column is reversed.
    awaitsAnswer = false;
  }
}

function tellTimes(within) {
  for (const time of within.querySelectorAll("time")) {
    const at = time.dataset.at * 1000;
    const { style } = time.dataset;
    const format = { dateStyle: style === "t" ? undefined : "medium", timeStyle: "short" };
    time.textContent =
      style === "R" ? fromNow((at - ahead - Date.now()) / 1000) : new Date(at).toLocaleString(locale, format);
  }
}

function fromNow(seconds) {
  const units = Object.entries({ day: 86400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

function tick() {
  tellTimes(list);
  showClock(new Date(Date.now() + ahead), locale);
}

setInterval(tick, 1000);

// A button that is redrawn between the press and the release gets no click, so drawing waits for the finger.
list.onpointerdown = ({ target }) => {
  if (!target.matches("button:enabled")) return;
  fingerLifted = new Promise((lift) => {
    onclick = onpointercancel = () => setTimeout(lift);
    setTimeout(lift, 1500);
  });
};

list.onclick = ({ target }) => {
  const message = target.closest("article")?.id;
  if (target.matches(".dismiss")) send({ dismiss: message });
  else if (target.matches("button")) send({ press: target.dataset.id, message });
};

list.onchange = ({ target }) =>
  send({ choose: target.dataset.id, message: target.closest("article").id, values: [target.value] });
