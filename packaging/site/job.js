// Shows what the command says of a log: how the last run ended and why, which ranks showed what,
// and then the earlier runs.
import {
    breakable,
    causeList,
    counted,
    element,
    fields,
    identity,
    joined,
    link,
    nameOf,
    quote,
    remarks,
    STICKY,
    table,
} from "./parts.js";

const MOST_PLACES = 12;
const GROUPS = [
    ["echo", "Echoes", "These only follow from another failure."],
    ["other", "Other errors", "The log does not show these to be the cause."],
    ["harmless", "Harmless", "Healthy jobs print these too."],
];
const ENDINGS = {
    finished: "finished",
    failed: "failed",
    stopped: "was stopped from outside",
    unknown: "has no word on how it ended, so it may have been cut off",
};
const FAULTS = {
    hardware: "The hardware's",
    gpu: "In the GPU's software or its use",
    network: "The network's",
    host: "The host's",
    scheduler: "The scheduler's",
    program: "The program's own",
};
const ACTIONS = {
    none: "None is needed for this alone: it is not fatal",
    "restart-job": "Start the job again; the GPU needs no reset",
    service: "Have the machine checked",
    "reset-gpu": "Reset the GPU",
    reboot: "Reboot the machine",
};

/** [0, 1, 2, 5] gives ["0–2", "5"]. */
function rangesOf(numbers) {
    const runs = [];
    for (const number of numbers) {
        if (runs.at(-1)?.last === number - 1) runs.at(-1).last = number;
        else runs.push({ first: number, last: number });
    }
    return runs.map(({ first, last }) => (first === last ? `${first}` : `${first}–${last}`));
}

function places(noun, members, items = members) {
    const more = items.length > MOST_PLACES ? `, … (${members.length} in all)` : "";
    return `${noun}${members.length > 1 ? "s" : ""} ${items.slice(0, MOST_PLACES).join(", ")}${more}`;
}

const meaningOf = (event) =>
    event.summary ??
    event.name ??
    "A code that these tables lack. Look for its number in the vendor's own list";
const ranksText = (ranks) => places("rank", ranks, rangesOf(ranks));

function originOf({ ranks, hosts, gpus }) {
    const known = [
        ranks && ranksText(ranks),
        hosts && places("host", hosts),
        gpus && places("GPU", gpus),
    ];
    return known.filter(Boolean).join("; ");
}

/** A rank that is behind or silent has no line of its own, but one in which the others wait. */
function isLineOfOthers(event, events) {
    const isOfOthers = (other) =>
        other.blame === "echo" &&
        other.file === event.file &&
        other.line === event.line &&
        other.ranks &&
        !other.ranks.includes(event.ranks[0]);
    return !event.type && event.ranks?.length === 1 && events.some(isOfOthers);
}

const placeOf = (file, line) => `line ${line}${file === "-" ? "" : ` of ${file}`}`;

function sighting(event, events) {
    const { file, line, count, log, fatal_file, fatal_line } = event;
    const start = count > 1 ? `Seen on ${counted(count, "line")}, first on` : "On";
    const caption = isLineOfOthers(event, events) ? "The other ranks wait for it on" : start;
    const fatal = `The job survived it at first. It ended the job on ${placeOf(fatal_file, fatal_line)}.`;
    return [
        element("figure", element("figcaption", `${caption} ${placeOf(file, line)}`), quote(log)),
        fatal_line && element("p", element("strong", fatal)),
    ];
}

/** Fields for the usual causes. If the log has evidence for the first, the rest are folded away. */
function adviceOn({ type, hint, causes = [] }) {
    const [first, ...rest] = causes;
    if (!first) return [["What to try", hint]];
    if (!first.evidence) {
        // Causes replace only a status's hint, which is for the call's author.
        return [
            ["What to try", !type && hint],
            ["Usual causes", causeList(causes)],
        ];
    }
    const others = element(
        "details.aside",
        element("summary", "Other usual causes"),
        causeList(rest, false),
    );
    return [
        ["Why", element("strong", first.cause)],
        ["Shown by", quote(first.evidence)],
        ["What to try", [first.fix, rest.length > 0 && others]],
    ];
}

function particulars(event, events) {
    const { api, until } = event;
    // The log does not say why a rank is missing, and a stop or a notice is no fault.
    const isBlamed =
        event.blame === "cause" &&
        event.fault !== "scheduler" &&
        event.action !== "none" &&
        !isLineOfOthers(event, events);
    const others = event.or.filter(Boolean).map((name) => link(name));
    return [
        identity(event),
        event.hardware && element("p.hardware", "The machine needs attention, and not the job."),
        fields([
            ["Where", originOf(event)],
            ["In the log", sighting(event, events)],
            ["Its reason", event.reason && quote(event.reason)],
            ["Whose fault", isBlamed && FAULTS[event.fault]],
            ["Action", ACTIONS[event.action]],
            ["Old number", until && `The line has the number that ${api} used up to ${until}.`],
            ["Could also be", joined(others)],
            ...adviceOn(event),
            ["Afterwards", event.sticky && STICKY],
        ]),
    ];
}

function verdict({ findings: events, ending }, status) {
    const cause = events.find((event) => event.blame === "cause");
    const has = (blame) => events.some((event) => event.blame === blame);
    if (cause) {
        const heading = element(
            "h2",
            element("span.eyebrow", "The likely cause "),
            meaningOf(cause),
        );
        return element("section.card.cause", heading, particulars(cause, events));
    }
    const notice = (heading, text) =>
        element("section.card.notice", element("h2", heading), element("p", text));
    if (has("echo")) {
        return notice(
            "The log does not show the cause",
            "It has echoes: errors that only follow from another failure. Get the output of any " +
                "rank that does not report them, and each node's kernel log (dmesg). Then give " +
                "this page all of those files at once.",
        );
    }
    if (has("other")) {
        return notice(
            "The log shows no cause of a failure",
            "It has errors, but none that is seen to stop the job.",
        );
    }
    return (
        status !== 2 &&
        ending !== "finished" &&
        notice(
            "No GPU error was found",
            "If the job did fail, try the logs of all its ranks together with each node's kernel log (dmesg).",
        )
    );
}

/** Ranks that showed the same errors share a line, and the cause's come first. */
function rankTable(events) {
    const byRank = new Map();
    for (const [index, { blame, ranks = [] }] of events.entries()) {
        if (blame === "harmless") continue;
        for (const rank of ranks) byRank.set(rank, [...(byRank.get(rank) ?? []), index]);
    }
    const alike = new Map();
    for (const [rank, indexes] of [...byRank].sort(([left], [right]) => left - right)) {
        const key = indexes.join();
        if (!alike.has(key))
            alike.set(key, { ranks: [], shown: indexes.map((index) => events[index]) });
        alike.get(key).ranks.push(rank);
    }
    const hasCause = ({ shown }) => shown.some((event) => event.blame === "cause");
    const chip = (event) =>
        element(
            "div",
            element(`span.tag.${event.blame}`, event.blame),
            " ",
            element("span.name", breakable(nameOf(event))),
        );
    const lines = [...alike.values()]
        .sort((left, right) => hasCause(right) - hasCause(left))
        .map(({ ranks, shown }) => [ranksText(ranks), shown.map(chip)]);
    return (
        byRank.size > 1 &&
        element(
            "section.card.ranks",
            element("h2", "Which ranks showed what"),
            table(["Ranks", "Errors"], lines),
        )
    );
}

function group(events, [blame, heading, meaning], opened) {
    const entries = events
        .filter((event) => event.blame === blame)
        .map((event) => {
            const summary = element(
                "summary",
                meaningOf(event),
                event.hardware && element("span.tag.cause", "hardware"),
                element("span.owner", event.name, event.ranks && `, ${ranksText(event.ranks)}`),
            );
            return Object.assign(element("details", summary, particulars(event, events)), {
                open: event === opened,
            });
        });
    return (
        entries.length > 0 &&
        element("section.card", element("h2", heading), element("p.note", meaning), entries)
    );
}

function endingOf(runs) {
    const { ending } = runs.at(-1);
    const subject = runs.length > 1 ? `The last of ${runs.length} runs` : "The run";
    return ending && element("h2.ending", `${subject} ${ENDINGS[ending]}.`);
}

/** Earlier runs that ended alike on one host share a line, and the commonest come first. */
function earlierRuns(runs) {
    const alike = new Map();
    for (const run of runs.slice(0, -1)) {
        const key = JSON.stringify([run.ending, run.cause?.name, run.cause?.hosts]);
        if (!alike.has(key)) alike.set(key, []);
        alike.get(key).push(run);
    }
    const lineOf = (group) => {
        const [{ ending, cause, files }] = group;
        const numbers = group.map(({ run }) => run);
        return [
            places("run", numbers, rangesOf(numbers)),
            ending,
            cause && element("span.name", breakable(nameOf(cause) ?? "")),
            cause ? originOf({ hosts: cause.hosts }) || placeOf(cause.file, cause.line) : files[0],
        ];
    };
    const lines = [...alike.values()].sort((left, right) => right.length - left.length).map(lineOf);
    return (
        lines.length > 0 &&
        element(
            "section.card.runs",
            element("h2", "Earlier runs"),
            table(["Runs", "Ending", "Cause", "Where"], lines),
        )
    );
}

/** The terminal's report takes another reading of the log, so it waits until it is asked for. */
function textReport(getText) {
    const text = quote("Reading the log again…");
    const details = element(
        "details.report",
        element("summary", "The command's own report, to copy"),
        text,
    );
    const show = (words) => text.replaceChildren(words);
    details.addEventListener("toggle", () => getText().then(show, (error) => show(error.message)), {
        once: true,
    });
    return details;
}

/**
 * The rows are runs, as --runs gives them. `source` says what was read, and `getText` gives the
 * command's report for a terminal.
 */
export function showJob({ rows, status, errors }, source, getText) {
    const runs = rows.length > 0 ? rows : [{ findings: [] }];
    const events = runs.at(-1).findings;
    // With status 1, the last line only says that nothing was found.
    const troubles = status === 1 ? errors.replace(/.*\n$/, "") : errors;
    const failed = events.length > 0 ? "Not everything could be read" : "The log could not be read";
    const opened = ["cause", "echo", "other"].flatMap((blame) =>
        events.filter((event) => event.blame === blame),
    )[0];
    return [
        source && element("p.note", source),
        status === 2 && element("section.card.error", element("h2", failed), remarks(troubles)),
        (status !== 2 || events.length > 0) && endingOf(runs),
        verdict(runs.at(-1), status),
        rankTable(events),
        GROUPS.map((kind) => group(events, kind, opened)),
        earlierRuns(runs),
        status !== 2 && troubles && element("div.note", remarks(troubles)),
        (events.length > 0 || runs.length > 1) && textReport(getText),
    ];
}
