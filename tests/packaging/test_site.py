"""Uses the page in $SITE as a person would, and compares it with $GPUENUM."""

import gzip
import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path
from urllib.parse import quote

from browser import Browser, Handler, serve, wait_until

SITE = Path(os.environ["SITE"])
FAULT = "RuntimeError: CUDA error: device-side assert triggered"
WAIT = "Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9)"
JOB = f"[rank0]: {WAIT}\n[rank2]: {FAULT}\n[rank1]: {WAIT}\n[rank3]: {WAIT}\n"
ALL = "[...document.querySelectorAll({})]"


def gpuenum(*words: str) -> str:
    command = [os.environ["GPUENUM"], *words]
    return subprocess.run(command, capture_output=True, text=True).stdout


def write(name: str, content: str | bytes) -> Path:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        shutil.copytree(SITE, "served/any path")
        shutil.copytree(SITE, "served/broken")
        Path("served/broken/gpuenum.wasm").unlink()
        cls.server = serve(Path("served").absolute())
        cls.address = cls.server + "/any%20path/"
        cls.browser = Browser(Path("profile").absolute())
        cls.addClassCleanup(cls.browser.close)
        cls.browser.emulate()
        cls.browser.call("Page.navigate", url=cls.address)

    def setUp(self) -> None:
        self.settle()
        self.browser.events.clear()
        self.go("")

    def tearDown(self) -> None:
        self.assertEqual(self.browser.reported("Runtime.exceptionThrown"), [])
        for sent in self.browser.reported("Network.requestWillBeSent"):
            self.assertTrue(sent["request"]["url"].startswith(self.server))
        files = {"", "gpuenum.wasm", *os.listdir(SITE)}
        for request in Handler.requests:
            method, path, _ = request.split()
            self.assertEqual(method, "GET")
            self.assertIn(path.split("/", 2)[2], files)

    def settle(self) -> None:
        self.browser.wait_for("window.answer?.ariaBusy === 'false'")

    def expect_answer(self) -> None:
        self.browser.value("answer.ariaBusy = 'true'")

    def load(self, address: str) -> None:
        self.browser.call("Page.navigate", url="about:blank")
        self.browser.call("Page.navigate", url=address)
        self.settle()

    def go(self, query: str) -> None:
        self.browser.value(f"box.value = {json.dumps(query)}; box.focus()")
        self.browser.press("Enter")
        self.settle()

    def drop(self, *paths: Path) -> None:
        self.expect_answer()
        self.browser.drop(*paths)
        self.settle()

    def click(self, selector: str, text: str) -> None:
        nodes = ALL.format(json.dumps(selector))
        self.browser.value(
            f"{nodes}.find(n => n.innerText == {json.dumps(text)}).click()"
        )

    def texts(self, selector: str) -> list[str]:
        nodes = ALL.format(json.dumps(selector))
        texts = self.browser.value(f"{nodes}.map(node => node.innerText)")
        return [" ".join(text.split()) for text in texts]

    def shows(self, selector: str, *parts: str) -> None:
        for part in parts:
            self.assertIn(part, " ".join(self.texts(selector)))

    def test_the_first_screen_promises_privacy_and_its_examples_work(
        self,
    ) -> None:
        self.shows("form", "never leaves this browser")
        self.shows("footer", gpuenum("--version").strip())
        links = self.browser.value(
            ALL.format("'.examples a'") + ".map(a => a.hash)"
        )
        self.assertGreater(len(links), 3)
        for link in links:
            self.expect_answer()
            self.browser.value(f"location.hash = {json.dumps(link)}")
            self.settle()
            self.assertTrue(self.texts("#answer .card"), link)
            self.assertEqual(self.texts(".notice, .error"), [], link)

    def test_a_look_up_shows_all_that_the_command_finds(self) -> None:
        mix = ["cl_mem_flags", "CL_MEM_READ_ONLY | CL_MEM_USE_HOST_PTR"]
        for words in (
            ["2"],
            ["-36"],
            ["77"],
            ["xid", "79"],
            ["hipmemorytypehost"],
            mix,
        ):
            self.go(" ".join(words))
            rows = json.loads(gpuenum("--json", "--", *words))
            self.assertTrue(rows)
            for row in rows:
                self.shows(
                    "#answer",
                    row.get("name", row["text"]),
                    row.get("summary", ""),
                )
        self.go("77")
        self.shows("#answer", "was 77 up to cudart 10.0")

    def test_an_answer_can_be_linked(self) -> None:
        self.go("cl_mem_flags 0x21")
        address = self.browser.value("location.href")
        self.assertEqual(address, self.address + "#q=cl_mem_flags%200x21")
        for link, text in (address, "CL_MEM_COPY_HOST_PTR"), (
            f"{self.address}#q=100%+&+{quote(FAULT)}",
            f"100% & {FAULT}",
        ):
            self.load(link)
            self.shows("#answer", text)

    def test_a_miss_offers_names_and_a_search(self) -> None:
        self.go("CL_INVALID_VALEU")
        self.shows(".notice", "No constant is called 'CL_INVALID_VALEU'")
        self.expect_answer()
        self.click(".notice a", "CL_INVALID_VALUE")
        self.settle()
        self.shows(".identity", "-30")
        self.go("illegal instruction")
        self.shows("#answer", "cudaErrorIllegalInstruction")
        self.go("9" * 30)
        self.shows(".notice", "fits in 64 bits")
        self.go("--help")
        self.shows(".notice", "'--help'")

    def test_a_failed_job_shows_its_cause_first_and_then_its_ranks(
        self,
    ) -> None:
        self.go(JOB)
        self.assertEqual(
            self.texts("#answer .card")[0], self.texts(".card.cause")[0]
        )
        self.shows(
            ".card.cause", "cudaErrorAssert", "On line 2", f"[rank2]: {FAULT}"
        )
        self.assertEqual(
            self.texts(".ranks tbody tr"),
            [
                "rank 2 cause cudaErrorAssert",
                "ranks 0–1, 3 echo collective-timeout",
            ],
        )
        self.assertEqual(self.browser.value("location.href"), self.address)

    def test_each_verdict_is_told(self) -> None:
        too_much = (
            "Tried to allocate 90.00 GiB. "
            "GPU 0 has a total capacity of 79.18 GiB"
        )
        silent = "".join(f"[rank{rank}]: {WAIT}\n" for rank in (0, 2, 3))
        full = "CUDA error: out of memory\n"
        steps = "".join(f"step {step}: loss 2.31\n" for step in range(50))
        for log, selector, text in (
            ("NVRM: Xid (PCI:0000:41:00): 999", ".cause", "tables lack"),
            (full + steps + full, ".cause", "It ended the job on line 52."),
            (
                f"[rank0]: {WAIT}\n[rank1]: {WAIT}",
                ".notice",
                "does not show the cause",
            ),
            ("step 1\nstep 2", ".notice", "No GPU error was found"),
            (
                "NVRM: Xid (PCI:0000:41:00): 79",
                ".hardware",
                "machine needs attention",
            ),
            (
                f"CUDA out of memory. {too_much}",
                ".cause",
                f"Shown by {too_much}",
            ),
            (
                silent,
                ".cause",
                "rank 1 In the log The other ranks wait for it on line 1",
            ),
            (silent, ".cause", "Read the end of its own output"),
        ):
            self.go(log)
            self.shows(selector, text)

    def test_the_last_run_comes_first_and_the_earlier_are_grouped(
        self,
    ) -> None:
        start = "Agent starting run with config:\nstep 1\nstep 2\n"
        self.go(
            f"{start}node7: [rank2]: {FAULT}\n" * 3
            + f"{start}final accuracy 0.9"
        )
        self.shows(".ending", "The last of 4 runs finished.")
        self.assertEqual(self.texts(".card.cause"), [])
        self.assertEqual(
            self.texts(".runs tbody tr"),
            ["runs 1–3 failed cudaErrorAssert host node7"],
        )

    def test_back_returns_to_a_log(self) -> None:
        self.drop(write("back.log", JOB))
        for step, text in (
            "document.querySelector('.cause a').click()",
            "hipErrorAssert",
        ), (
            "history.back()",
            "line 2 of back.log",
        ):
            self.expect_answer()
            self.browser.value(step)
            self.settle()
            self.shows("#answer", text)

    def test_a_folder_is_one_job_with_the_commands_own_report(self) -> None:
        for rank in range(
            300
        ):  # more than the browser or the C library lists at once
            write(
                f"job é/node {rank // 250}/rank{rank}.log",
                FAULT if rank == 249 else WAIT,
            )
        write("job é/.hidden", "NVRM: Xid (PCI:0000:41:00): 79")
        folder = Path("job é")
        for give in self.browser.drop, lambda path: self.browser.choose(
            "#folder", path
        ):
            self.go("")
            self.expect_answer()
            give(folder)
            self.settle()
            self.shows(".card.cause", "line 1 of job é/node 0/rank249.log")
            self.shows(".ranks", "ranks 0–248, 250–299")
        self.browser.value("document.querySelector('.report').open = true")
        report = "document.querySelector('.report pre').textContent"
        self.browser.wait_for(f"!{report}.startsWith('Reading')")
        self.assertEqual(self.browser.value(report), gpuenum(str(folder)))

    def test_files_are_one_job_whatever_their_names_and_encodings(
        self,
    ) -> None:
        self.drop(
            write("a/out.log", f"[rank0]: {WAIT}\r\n".encode("utf-16")),
            write("b/out.log", f"[rank1]: {WAIT}"),
            write("-", b"caf\xe9\n" + f"[rank2]: {FAULT}".encode()),
            write(" --json ", f"[rank3]: {WAIT}"),
            write("empty.log", ""),
        )
        self.shows(".ranks", "rank 2 cause", "ranks 0–1, 3 echo")
        self.assertEqual(self.texts(".error"), [])

    def test_gzip_is_read_with_all_its_members(self) -> None:
        mark = gzip.compress(b"by chance \x1f\x8b\x08\x01\n", compresslevel=0)
        members = [gzip.compress(line.encode()) for line in JOB.splitlines(1)]
        self.drop(write("report.log.gz", mark + b"".join(members)))
        self.shows(".card.cause", "line 3 of report.log.gz")
        self.shows(".ranks", "ranks 0–1, 3 echo")

    def test_a_line_stays_out_of_the_history_until_a_link_is_asked_for(
        self,
    ) -> None:
        for text in "hf_secret", "700 hf_secret", f"{FAULT} key=hf_secret":
            self.go(text)
            history = self.browser.call("Page.getNavigationHistory")
            self.assertNotIn("hf_secret", json.dumps(history))
        self.click("#answer button", "Make a link to this line")
        self.load(self.browser.value("location.href"))
        self.shows(".card.cause", "key=hf_secret")
        self.assertNotIn("hf_secret", self.browser.value("document.title"))

    def test_a_file_that_cannot_be_read_is_named(self) -> None:
        packed = write("old.log.gz", gzip.compress(JOB.encode())[:-9])
        self.drop(packed)
        self.shows(".error", "'old.log.gz': it is packed, and this page")
        self.assertEqual(self.texts(".notice"), [])
        self.drop(packed, write("new.log", JOB))
        self.shows(".error", "Not everything could be read")
        self.shows(".card.cause", "cudaErrorAssert")

    def test_text_from_a_log_stays_text(self) -> None:
        markup = '<b class="marked"><i>'
        self.drop(write(f"{markup}.log", f"{FAULT} {markup}"))
        self.shows(".card.cause", f"{markup}.log", f"{FAULT} {markup}")
        self.assertEqual(self.texts(".marked"), [])
        self.go("<i/class=marked>")
        self.shows(".notice", "<i/class=marked>")
        self.assertEqual(self.texts(".marked"), [])

    def test_the_page_stays_alive_while_it_reads_100_megabytes(self) -> None:
        line = "[rank0]: step 1200: loss 2.31, 81234 tokens a second\n"
        count = 100_000_000 // len(line)
        log = write("big.log", line * count + f"[rank0]: {FAULT}\n")
        # Frames come only while the page's own thread is free.
        self.browser.value("""{
            const stopAtAFrame = () => bar.value > 0 && bar.value < 1
                ? document.getElementById("stop").click()
                : requestAnimationFrame(stopAtAFrame);
            bar.value = 0;
            stopAtAFrame();
        }""")
        self.drop(log)
        self.shows(".notice", "Stopped")
        self.drop(log)
        self.shows(".card.cause", f"line {count + 1} of big.log")

    def test_a_long_paste_is_read_but_not_put_in_the_box(self) -> None:
        self.browser.value(f"""{{
            const clipboardData = new DataTransfer();
            const log = "step\\n".repeat(1e5) + {json.dumps(FAULT)};
            clipboardData.setData("text/plain", log);
            const options = {{clipboardData, bubbles: true}};
            box.dispatchEvent(new ClipboardEvent("paste", options));
        }}""")
        self.settle()
        self.shows(".card.cause", "line 100001")
        self.assertEqual(self.browser.value("box.value"), "")

    def test_a_type_is_browsed_and_downloaded(self) -> None:
        self.go("opencl")
        self.expect_answer()
        self.click("#answer a", "cl_mem_flags")
        self.settle()
        names = [
            row["name"]
            for row in json.loads(gpuenum("--json", "--list", "cl_mem_flags"))
        ]
        self.assertEqual(self.texts("tbody td:first-child"), names)
        self.browser.value("document.querySelector('.filter input').focus()")
        self.browser.call("Input.insertText", text="copy_host")
        self.assertEqual(
            self.texts("tbody tr:not([hidden])"), ["CL_MEM_COPY_HOST_PTR 0x20"]
        )
        here = str(Path.cwd())
        self.browser.call(
            "Browser.setDownloadBehavior", behavior="allow", downloadPath=here
        )
        for language, ending in ("C", "h"), ("Rust", "rs"), ("Python", "py"):
            file = Path(f"cl_mem_flags.{ending}")
            self.click(".downloads button", language)
            wait_until(
                lambda: file.exists() and file.stat().st_size > 0, str(file)
            )
            self.assertEqual(
                file.read_text(), gpuenum("--emit", language, "cl_mem_flags")
            )

    def test_the_keyboard_is_enough(self) -> None:
        self.load(self.address)
        self.browser.call("Input.insertText", text="700")
        self.browser.press("Enter", shift=True)
        self.assertEqual(self.browser.value("box.value"), "700\n")
        self.browser.press("Enter")
        self.settle()
        self.shows("[role=status]", "memory")
        for text in (
            "Explain",
            "Choose files",
            "Choose a folder",
            "CUDA_ERROR_ILLEGAL_ADDRESS",
        ):
            self.browser.press("Tab")
            self.assertEqual(self.texts(":focus"), [text])

    def test_it_fits_a_phone_and_follows_dark_mode(self) -> None:
        colours = (
            "(style => [style.color, style.backgroundColor])"
            "(getComputedStyle(document.body))"
        )
        self.addCleanup(self.browser.emulate)
        for scheme in "light", "dark":
            self.browser.emulate(320, scheme)
            ink, paper = (
                int(rgb.split(",")[1]) for rgb in self.browser.value(colours)
            )
            self.assertEqual(ink > paper, scheme == "dark")
        for query in (
            "",
            "2",
            "cuda",
            "CUdevice_attribute",
            "cudnnStatus_t",
            JOB + "x" * 300,
        ):
            self.go(query)
            self.assertLessEqual(
                self.browser.value("document.body.scrollWidth"), 320, query
            )

    def test_a_missing_program_is_an_error(self) -> None:
        self.addCleanup(self.load, self.address)
        self.load(self.server + "/broken/#q=700")
        self.shows(".error", "404 for gpuenum.wasm")


if __name__ == "__main__":
    unittest.main()
