"""Classes, as they were submitted to TopCoder and LeetCode."""

from support import PYTHON_DIGITS, CheckTest

CPP_RANKS = """
        long long rank = 0;
        for (int i = 0; i < (int)word.size(); i++) {
            long long below = 0;
            for (int depth = i; depth < L; depth++) below = 26 * below + 1;
            rank += 1 + below * (word[i] - 'a');
        }
        return rank;
"""


class Cpp(CheckTest):
    def test_bare_leetcode_class(self):
        self.expect_accepted("winner_check", self.write("a.cpp", """
            class TicTacToe {
                int n;
                unordered_map<int, int> marks[3];
            public:
                TicTacToe(int n) : n(n) {}
                int move(int row, int col, int player) {
                    auto& mine = marks[player];
                    int most = max(++mine[row], ++mine[n + col]);
                    if (row == col) most = max(most, ++mine[-1]);
                    if (row + col == n - 1) most = max(most, ++mine[-2]);
                    return most == n ? player : 0;
                }
            };"""), cases=60)

    def test_own_main_macros_debugging_and_globals(self):
        self.expect_accepted("strings_between", self.write("a.cpp", """
            #include <cstdio>
            #include <string>
            #define int long long
            #define endl "\\n"
            #define string std::string
            int calls, left, size, read;  // Names that a prelude would take.
            int rank(int L, string word) {""" + CPP_RANKS + """}
            struct StringsBetween {
                char large[100 << 20];
                int count(auto L, string A, const string& B) {
                    printf("debugging %lld\\n", ++calls);
                    return rank(L, B) - rank(L, A) - calls;
                }
            };
            main() { puts("the plugin's tests"); return 1; }"""))

    def test_lists_of_widened_ints_arrive_whole(self):
        program = self.write("a.cpp", """
            #include <vector>
            #define int long long
            struct FollowingNim {
                int countWinningMoves(std::vector<int>& piles, std::vector<int> special) {
                    return 1000 * piles.at(0) + 100 * piles.at(1) +
                        10 * special.at(0) + special.size();
                }
            };""")
        given = self.write("given.in", "{5, 2} {3, 4}")
        self.assertIn("Got\n  5232\n", self.text_of("following_nim", program, "--input", given))

    def test_any_standard_from_11_to_23(self):
        self.on_eight("accepted", self.write("old.cpp", """
            #include <string>
            using namespace std;
            int size[11], data, unix;
            struct ThreeDigits {
                string calculate(int, int, int) { return size[data] ? "" : "8.000"; }
            };"""))
        self.on_eight("accepted", self.write("oldest.cpp", """
            #include <cstdio>
            int main() { char line[99]; std::gets(line); std::puts("8.000"); }"""))
        self.on_eight("accepted", self.write("new.cpp", """
            #include <cstdio>
            #include <string>
            int main() { if (std::string("ab").contains('b')) std::puts("8.000"); }"""))

    def test_standards_keep_their_order_though_tried_side_by_side(self):
        self.on_eight("accepted", "--jobs=5", self.write("a.cpp", """
            #include <cstdio>
            #if __cplusplus == 201703
            #include <bits/stdc++.h>
            #endif
            int concept;
            int main() { std::puts(__cplusplus == 201703 ? "8.000" : "an older one"); }"""))

    def test_a_class_in_a_comment_or_a_string_is_no_class(self):
        program = self.write("a.cpp", """
            // class ThreeDigits { calculate(
            const char* text = "struct ThreeDigits"; int big = 1'000; /* class ThreeDigits */
            int calculate() { return 0; }
            int main() { return calculate(); }""")
        self.assertIn("not for a class ThreeDigits with a method calculate",
                      self.text_of("three_digits", program))


class Python(CheckTest):
    def test_topcoder_classes_however_saved(self):
        self.expect_accepted(
            "three_digits",
            self.write("bare.py", PYTHON_DIGITS),
            self.write("harness.py", PYTHON_DIGITS + "print(ThreeDigits().calculate(input()))"),
            self.write("guarded.py", PYTHON_DIGITS + "if __name__ == '__main__': 1 / 0"),
            self.write("windows.PY", ("\ufeff" + PYTHON_DIGITS).replace("\n", "\r\n").encode()),
            self.write("latin.py", ("# café" + PYTHON_DIGITS).encode("latin-1")))

    def test_a_tuple_for_a_list_and_an_unimported_annotation(self):
        self.expect_accepted("tape_measure", self.write("a.py", """
            class TapeMeasure:
                def draw(self, left, right) -> List[str]:
                    print("debugging")
                    rows = ["#" * 2000, "# " * 1000, "#".ljust(10) * 200, "#".ljust(20) * 100,
                            "".join(str(mark).ljust(20) for mark in range(0, 1000, 10))]
                    return tuple(row[2 * left:2 * right + 1] for row in rows)"""))

    def test_bare_leetcode_class(self):
        self.expect_accepted("winner_check", self.write("a.py", """
            class TicTacToe:
                def __init__(self, n: int):
                    self.n, self.marks = n, Counter()

                def move(self, row: int, col: int, player: int) -> int:
                    lines = [(player, 0, row), (player, 1, col)]
                    lines += [(player, 2)] * (row == col)
                    lines += [(player, 3)] * (row + col + 1 == self.n)
                    self.marks.update(lines)
                    return player * any(self.marks[line] == self.n for line in lines)"""), cases=30)

    def test_the_prelude_is_there_whatever_else_is_imported(self):
        body = """class ThreeDigits:
            def calculate(self, x, y, z):
                assert bisect.bisect_left([], 0) == bisect_left([], 0) == pow(2, 3, 8)
                return re.sub("x", "8", Counter(["x.000"]).most_common()[0][0])"""
        for start in ("# important", "from typing import List", "import sys"):
            self.on_eight("accepted", self.write("a.py", f"{start}\n{body}"))

    def test_a_result_of_the_wrong_type_is_named(self):
        program = self.write("a.py", "class ThreeDigits:\n def calculate(self, *_): return 1.0")
        report = self.expect("runtime-error", "three_digits", program)
        self.assertIn("returned 1.0, which is no string", report["stderr"])


class Java(CheckTest):
    def test_package_static_method_and_another_file_name(self):
        self.expect_accepted("tape_measure", self.write("my answer (2).java", """
            package srm.round789;  // Größe
            public class TapeMeasure {
                static String[] draw(int left, int right) {
                    System.out.println("debugging");
                    String labels = "";
                    for (int mark = 0; mark < 1000; mark += 10)
                        labels += String.format("%-20d", mark);
                    String[] rows = {"#".repeat(2000), "# ".repeat(1000),
                        ("#" + " ".repeat(9)).repeat(200), ("#" + " ".repeat(19)).repeat(100),
                        labels};
                    for (int i = 0; i < 5; i++)
                        rows[i] = rows[i].substring(2 * left, 2 * right + 1);
                    return rows;
                }
                public static void main(String[] args) { throw new Error(); }
            }"""))

    def test_bare_leetcode_class(self):
        self.expect_accepted("winner_check", self.write("Solution.java", """
            class TicTacToe {
                final int n;
                final Map<Integer, Integer> marks = new HashMap<>();
                public TicTacToe(int n) { this.n = n; }
                boolean fills(int line, int player) {
                    return marks.merge(2 * line + player, 1, Integer::sum) == n;
                }
                public int move(int row, int col, int player) {
                    return fills(row, player) | fills(n + col, player)
                        | (row == col && fills(-1, player))
                        | (row + col == n - 1 && fills(-2, player)) ? player : 0;
                }
            }"""), cases=20)

    def test_the_prelude_is_there_whatever_else_is_imported(self):
        body = """class ThreeDigits {
            String calculate(int x, int y, int z) { new HashMap<>(); return "8.000"; } }"""
        for start in ("import java.util.List;", "package a.b;", "import java.util.*; "
                      "import static java.lang.Math.*; /* important */"):
            self.on_eight("accepted", self.write("a.java", start + body))

    def test_the_order_of_classes_does_not_choose_the_main(self):
        def printing(name, text):
            return name + "{ public static void main(String[] a) { System.out.print(%s); }}" % text
        for entry in ("class Main", "public class Answer"):
            source = printing("class Aux", 0) + printing(entry, '"8.000"') + printing("class Z", 0)
            self.on_eight("accepted", self.write("a.java", source))


class Helpers(CheckTest):
    """A program that reads and prints is one, though a class of its own has the contest's name."""

    def test_another_constructor_or_result(self):
        given = self.write("given.in", "2 2\n0 0 1\n")
        for name, source in {
            "a.cpp": """
                #include <cstdio>
                struct TicTacToe { TicTacToe(int, int) {} int move(int, int, int) { return 0; } };
                int main() { printf("%d\\n", TicTacToe(2, 2).move(0, 0, 1)); }""",
            "b.cpp": """
                #include <cstdio>
                struct TicTacToe { TicTacToe(int) {} bool move(int, int, int) { return true; } };
                int main() { printf("%d\\n", !TicTacToe(2).move(0, 0, 1)); }""",
            "a.py": """
                class TicTacToe:
                    def __init__(self, n, players): pass
                    def move(self, row, column, player): return 0
                print(TicTacToe(*input().split()).move(*input().split()))""",
            "a.java": """
                class TicTacToe { TicTacToe(int n, int p) {} int move(int r, int c, int p) {
                    return 0; } }
                class Main { public static void main(String[] a) {
                    System.out.println(new TicTacToe(2, 2).move(0, 0, 1)); } }""",
        }.items():
            with self.subTest(name):
                self.expect("accepted", "winner_check", self.write(name, source), "--input", given)


class Undo(CheckTest):
    # Each counts the marks that stand, and calls the third a win.
    SOURCES = {
        "a.cpp": ("""#include <cstdio>
            struct TicTacToe { int marks = 0; TicTacToe(int) {}
                int move(int, int, int player) { return ++marks == 3 ? player : 0; } %s };""",
                  "void undo() { marks -= %d; }"),
        "a.py": ("class TicTacToe:\n def __init__(self, n): self.marks = 0\n"
                 " def move(self, row, column, player):\n"
                 "  self.marks += 1; return player * (self.marks == 3)\n %s",
                 "def undo(self): self.marks -= %d"),
        "a.java": ("""class TicTacToe { int marks; TicTacToe(int n) {}
                int move(int r, int c, int player) { return ++marks == 3 ? player : 0; } %s }""",
                   "void undo() { marks -= %d; }")}

    def test_it_is_driven_where_the_class_has_it(self):
        given = self.write("given.in", "2 2\n0 0 1\n1 0 2\nundo\n1 1 2\n0 1 1\n")
        for name, (source, undo) in self.SOURCES.items():
            with self.subTest(name):
                for verdict, step in (("accepted", 1), ("wrong-answer", 0)):
                    program = self.write(name, source % (undo % step))
                    self.expect(verdict, "winner_check", program, "--input", given)
                self.assertIn("has no method", self.refusal_of(
                    "check", "winner_check", self.write(name, source % ""), "--input", given))

    def test_the_report_says_when_it_was_left_out(self):
        program = self.write("a.py", """
            class TicTacToe:
                def __init__(self, n): self.n, self.marks = n, Counter()
                def move(self, row, col, player):
                    lines = [(0, row), (1, col)] + [2] * (row == col)
                    lines += [3] * (row + col + 1 == self.n)
                    self.marks.update((player, line) for line in lines)
                    return player * any(self.marks[player, line] == self.n for line in lines)""")
        for programs in ([program], [program, program]):
            self.assertRegex(self.text_of("winner_check", *programs, "--cases", 30, status=0),
                             "undo (was )?not tried")

    def test_the_starters_have_it(self):
        for language in ("cpp", "python", "java"):
            self.assertIn(" undo(", self.proofread("starter", "winner_check", "--lang",
                                                   language).stdout)
