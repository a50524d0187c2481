"""The cache saves time, and never decides a verdict."""

import shutil

from support import CheckTest

RIGHT = '#include <cstdio>\nint main() { puts("8.000"); }'


class Cache(CheckTest):
    def setUp(self):
        super().setUp()
        self.cache = self.folder / "cache/proofread"
        self.environment["XDG_CACHE_HOME"] = str(self.cache.parent)

    def test_a_source_is_compiled_once_under_any_name(self):
        log = self.folder / "log"
        self.script(f"echo >> '{log}'; exec {shutil.which('g++')} \"$@\"", "tools/g++")
        self.environment["PATH"] = str(self.folder / "tools")
        # The first crash also has an empty program built, to see that any can run.
        for name, status, compilations in (("a.cpp", 3, 2), ("b.cpp", 3, 2), ("a.cpp", 4, 3)):
            program = self.write(name, f"int main() {{ return {status}; }}")
            report = self.on_eight("runtime-error", program, "--trust")
            self.assertIn(f"status {status}", report["reason"])
            self.assertEqual(len(log.read_text()), compilations)

    def test_a_damaged_entry_is_built_again(self):
        program = self.write("a.cpp", RIGHT)
        self.on_eight("accepted", program)
        [entry] = self.cache.iterdir()
        whole = entry.read_bytes()
        for damaged in (b"", whole[:len(whole) // 2], whole.replace(b"8.000\0", b"9.000\0")):
            self.assertNotEqual(damaged, whole)
            entry.write_bytes(damaged)
            self.on_eight("accepted", program)

    def test_the_usual_header_is_precompiled_once_and_again_if_damaged(self):
        log = self.folder / "log"
        self.script(f"echo >> '{log}'; exec {shutil.which('g++')} \"$@\"", "tools/g++")
        self.environment["PATH"] = str(self.folder / "tools")

        def compilations_after(edit):
            program = self.write("a.cpp", f"#include <bits/stdc++.h>\n{RIGHT} // {edit}")
            self.on_eight("accepted", program, "--trust")
            return len(log.read_text())

        self.assertEqual([compilations_after(edit) for edit in "abb"], [2, 3, 3])
        with open(self.cache / "precompiled/all.hpp.gch", "r+b") as header:
            header.seek(1 << 24)
            header.write(b"some damage")
        self.assertEqual(compilations_after("c"), 5)

    def test_the_precompiled_header_changes_no_verdict(self):
        start = "#include <bits/stdc++.h>\nusing namespace std;\n"
        self.on_eight("compile-error", self.write("clash.cpp", start + """
            int future[9];
            int main() { future[0] = puts("8.000"); }"""))
        self.on_eight("accepted", self.write("use.cpp", start + """
            int main() { puts(async([] { return filesystem::path("8.000"); }).get().c_str()); }"""))

    def test_it_may_be_deleted_during_a_check(self):
        program = self.write("a.py", f"""
            import shutil
            shutil.rmtree({str(self.cache)!r}, ignore_errors=True)
            print("8.000")""")
        given = self.write("given.in", "2 3 1")
        reports = self.reports("three_digits", *[program] * 4, "--input", given, "--trust")
        self.assertEqual([report["verdict"] for report in reports], ["accepted"] * 4)

    def test_a_changed_header_is_noticed(self):
        for header in (self.folder.parent / "answer.h", self.folder / "answer.h"):
            program = self.write("a.cpp", RIGHT.replace('"8.000"', f'\n#include "{header}"\n'))
            for verdict, answer in (("accepted", '"8.000"'), ("wrong-answer", '"9.000"')):
                header.write_text(answer)
                self.on_eight(verdict, program, "--trust")
            self.on_eight("compile-error", program)

    def test_it_stays_small(self):
        self.cache.mkdir(parents=True)
        for number in range(10):
            with open(self.cache / f"{number}.build", "wb") as unused:
                unused.truncate(8 << 20)
        self.on_eight("accepted", self.write("a.cpp", RIGHT))
        self.on_eight("accepted", self.write("b.cpp", "char large[20 << 20] = {1};\n" + RIGHT))
        sizes = sorted(entry.stat().st_size for entry in self.cache.iterdir())
        self.assertEqual(sizes[1:], [8 << 20] * 7)
