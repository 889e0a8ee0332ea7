// Ties the box, the address and dropped files to the answer that is shown.
import { answerFolder, answerText, isQuery, lookUps, sizeText } from "./answers.js";
import { run } from "./command.js";
import { fromFiles, fromTransfer } from "./files.js";
import { addressOf, button, element } from "./parts.js";

const LONGEST_IN_BOX = 100000; // a browser takes seconds to lay out much more
const MOST_KEPT = 20;
const MOST_ROWS = 6;
const QUICK_MS = 150;
const TITLE = document.title;

const byId = (id) => document.getElementById(id);
const box = byId("box");
let work = new AbortController();
const kept = new Map();
let submitted = 0;

function fitBox() {
    box.rows = Math.min(box.value.split("\n", MOST_ROWS).length, MOST_ROWS);
}

function fillBox(text) {
    const fitting = text.length <= LONGEST_IN_BOX ? text : "";
    if (box.value !== fitting) box.value = fitting;
    fitBox();
}

function show(view) {
    const answer = byId("answer");
    const hadFocus = [answer, byId("progress")].some((part) =>
        part.contains(document.activeElement),
    );
    byId("progress").hidden = true;
    answer.replaceChildren(element("div", view));
    answer.ariaBusy = "false";
    document.body.classList.toggle("answered", !answer.querySelector(".welcome"));
    byId("status").textContent = answer.querySelector("h2")?.textContent;
    if (hadFocus || document.activeElement === document.body) answer.focus({ preventScroll: true });
    scrollTo(0, 0);
}

function showProgress(read, size) {
    byId("progress-text").textContent = size
        ? `Read ${sizeText(read)} of ${sizeText(size)}`
        : "Working…";
    if (size) byId("bar").value = read / size;
    else byId("bar").removeAttribute("value");
    byId("answer").replaceChildren();
    byId("progress").hidden = false;
}

/** Stops the work on any earlier answer, and shows the one that `getView` makes. */
async function answerWith(getView) {
    work.abort();
    work = new AbortController();
    const { signal } = work;
    byId("answer").ariaBusy = "true";
    const slow = setTimeout(
        () => !signal.aborted && byId("progress").hidden && showProgress(),
        QUICK_MS,
    );
    let view;
    try {
        view = await getView({ signal, onProgress: showProgress });
    } catch (error) {
        view = element(
            "section.card.error",
            element("h2", "gpuenum could not run"),
            element("p", error.message),
            element("p.note", "Try again, or load the page afresh."),
        );
    }
    clearTimeout(slow);
    if (!signal.aborted) show(view);
}

/** Only a name or a number goes into the address and the title unasked, as a browser keeps both. */
async function viewOfText(text, options) {
    const query = text.trim();
    const view = await answerText(text, options);
    options.signal.throwIfAborted();
    const publish = () => history.replaceState(null, "", addressOf(query));
    if (lookUps.has(view)) {
        publish();
        document.title = `${query} - gpuenum`;
    } else if (query && isQuery(query) && !location.hash) {
        const offer = button("Make a link to this line", () => {
            publish();
            offer.replaceWith("The address now holds this line. Copy it to share the answer.");
        });
        return [view, element("p.note", offer)];
    }
    return view;
}

/** What is not in the address is kept here for the Back button, but only the last few. */
function submitLog(text, getView) {
    const key = `${performance.timeOrigin} ${++submitted}`;
    kept.set(key, { text, getView });
    kept.delete(`${performance.timeOrigin} ${submitted - MOST_KEPT}`);
    history.pushState(key, "", location.pathname + location.search);
    followAddress();
}

function submit(text) {
    if (location.hash === addressOf(text.trim())) followAddress();
    else submitLog(text, (options) => viewOfText(text, options));
}

function submitFolder(folder) {
    submitLog("", async (options) => answerFolder(await folder, options));
}

function followAddress() {
    const query = new URLSearchParams(location.hash.slice(1).replaceAll("&", "%26")).get("q") ?? "";
    const log = kept.get(history.state);
    fillBox(log?.text ?? query);
    document.title = TITLE;
    answerWith(log?.getView ?? ((options) => viewOfText(query, options)));
}

/** Takes files, or a whole log, from a drop or a paste. Other text is left to the box. */
function receive(event, transfer) {
    const text = transfer.getData("text/plain");
    // Text that is copied from an office program comes with a picture of itself.
    if ([...transfer.files].some((file) => !text || !file.type.startsWith("image/"))) {
        submitFolder(fromTransfer(transfer));
    } else if (text.length > LONGEST_IN_BOX || (text && event.target !== box)) {
        submit(text);
    } else {
        return;
    }
    event.preventDefault();
}

byId("form").onsubmit = (event) => {
    event.preventDefault();
    submit(box.value);
};
box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    submit(box.value);
};
box.oninput = (event) => {
    fitBox();
    if (event.inputType?.startsWith("insertFrom")) submit(box.value);
};
for (const id of ["files", "folder"]) {
    const chooser = byId(id);
    byId(`choose-${id}`).onclick = () => chooser.click();
    chooser.onchange = () => {
        if (chooser.files.length > 0) submitFolder(fromFiles(chooser.files));
        chooser.value = "";
    };
}
byId("stop").onclick = () => {
    work.abort();
    show(
        element(
            "section.card.notice",
            element("h2", "Stopped"),
            element("p", "There is no answer, as not everything was read."),
        ),
    );
};

addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement)) receive(event, event.clipboardData);
});
addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.toggle("dropping", event.dataTransfer.types.includes("Files"));
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    receive(event, event.dataTransfer);
});
addEventListener("popstate", followAddress);

byId("answer").replaceChildren();
if (!location.hash) box.focus();
followAddress();
run({ words: ["--version"] }).then(
    ({ output }) => byId("version").replaceChildren(output.trim()),
    () => {}, // the answer tells of it
);
