"""The interactive chapter: the first fault decides the verdict."""

from pathlib import Path

from support import CheckTest

CHAPTER = "differentiating_games"
SUBMISSION = (Path(__file__).parents[2] / "chapters" / CHAPTER / "submission.cpp").read_text()


class Dialogue(CheckTest):
    def play(self, verdict, program, opening="2 0 1"):
        return self.expect(verdict, CHAPTER, program, "--input", self.write("given.in", opening))

    def test_never_flushes(self):
        program = self.write("a.py", """
            import sys
            output = open(1, "w")
            sys.stdin.readline()
            output.write("0\\n? 0\\n")
            sys.stdin.readline()""")
        self.assertIn("flush", self.play("time-limit", program, "1 0 1")["reason"])

    def test_crashes(self):
        self.play("runtime-error", self.script("echo 0; kill -SEGV $$"))

    def test_guesses_wrongly_and_then_crashes(self):
        report = self.play("wrong-answer", self.script("echo 0; echo ! 1; kill -SEGV $$"))
        self.assertIn("vertices 1 and 2 both still fit", report["reason"])
        self.assertEqual(report["got"],
                         "judge   | 2 0 1\nprogram | 0\nprogram | ! 1\njudge   | Wrong\n")

    def test_breaks_the_protocol(self):
        for lines in ("echo hello; sleep 100", "echo 0", "echo 0; echo ! 1; echo more"):
            with self.subTest(lines):
                self.play("protocol-error", self.script(lines), "1 0 1")

    def test_crlf_and_an_unended_last_line(self):
        self.play("accepted", self.script(r"printf '0 \r\n! 1'"), "1 0 1")

    def test_never_reads_a_large_opening(self):
        edges = [f"{a} {b}\n" for a in range(1, 400) for b in range(a + 1, 400)]
        self.play("protocol-error", self.script("exit"), f"400 {len(edges)} 1\n" + "".join(edges))

    def test_one_line_without_end(self):
        self.play("output-limit", self.script("cat /dev/zero"))


class EarlyReplies(CheckTest):
    """Each program is the chapter's submission, changed in rounds that the judge forecasts."""

    def tenth_round(self, verdict, statements, options=("--cases", 20)):
        usual = "play_round(core, plan);"
        self.assertEqual(SUBMISSION.count(usual), 1)
        source = "#include <bits/stdc++.h>\n" + SUBMISSION.replace(
            usual, f"if (round == 9 && rounds > 10) {{ string word; {statements} }} else {usual}")
        return self.expect(verdict, CHAPTER, self.write("a.cpp", source), "--trust", *options)

    def test_they_come_early_except_on_a_given_input(self):
        mark = self.folder / "saw them"
        spy = f'if (cin.rdbuf()->in_avail() > 1) ofstream("{mark}"); play_round(core, plan);'
        self.tenth_round("accepted", spy, ("--input", self.write("given.in", "5 0 20")))
        self.assertFalse(mark.exists())
        self.tenth_round("accepted", spy)
        self.assertTrue(mark.exists())

    def test_a_program_that_changes_its_queries_gets_true_replies(self):
        self.tenth_round("accepted", """
            vector<string> replies(core.size());
            for (int j = core.size(); j-- > 0;) {
                cout << "? 1 " << core[j] << endl;
                cin >> replies[j];
            }
            cout << "! " << decode(core, plan, replies) << endl;
            cin >> word;""")

    def test_a_program_that_drops_its_buffer_is_right(self):
        self.tenth_round("accepted", "cin.ignore(cin.rdbuf()->in_avail()); play_round(core, plan);")

    def test_a_wrong_guess_is_told_in_the_judges_own_words(self):
        report = self.tenth_round("wrong-answer", 'cout << "! 1" << endl; cin >> word;')
        self.assertIn("Wrong in round 10", report["reason"])

    def test_a_missing_flush_in_some_rounds_is_found(self):
        source = "#include <bits/stdc++.h>\n" + SUBMISSION.replace(
            'decode(core, plan, replies) << endl;',
            'decode(core, plan, replies) << "\\n";\n'
            'static int round = 0;\n'
            'if (++round <= 100 || round > 200) cout.flush();')
        report = self.expect("time-limit", CHAPTER, self.write("a.cpp", source), "--cases", 20)
        self.assertIn("flush", report["reason"])
