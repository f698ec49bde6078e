package clavail.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LitUpdateTest {
  private static final String RUN = "// RUN: %clang_cc1 -triple spir64 -fsyntax-only %s -verify";

  private final Path folder;

  LitUpdateTest(@TempDir Path folder) {
    this.folder = folder;
  }

  private void assertUpdate(String before, String verdict, String after) throws IOException {
    Path test = folder.resolve("a.cl");
    Files.writeString(test, before.replace("RUN", RUN), StandardCharsets.ISO_8859_1);
    LitRun run = LitRun.in(folder, "-v", "--update", "a.cl");
    assertEquals(verdict, run.verdict(), run.output());
    assertEquals(after.replace("RUN", RUN), Files.readString(test, StandardCharsets.ISO_8859_1));
    assertEquals(verdict.equals("FAIL") ? "FAIL" : "PASS", LitRun.in(folder, "a.cl").verdict());
  }

  @Test
  void replacesWhatIsWrongAndKeepsWhatHolds() throws IOException {
    assertUpdate(
        """
        RUN
        // expected-error-re@+2 {{identifier '{{.*}}'}}
        // expected-warning@+1 {{stale}}
        int f(void) { return alpha; }
        int g(void) { return beta; } // why expected-error {{old words}}
        int h(void) { return 0; } /* expected-error {{gone}} */
        """,
        "UPDATED",
        """
        RUN
        // expected-error-re@+1 {{identifier '{{.*}}'}}
        int f(void) { return alpha; }
        int g(void) { return beta; } // why // expected-error {{use of undeclared identifier 'beta'}}
        int h(void) { return 0; }
        """);
  }

  @Test
  void usesTheWidestPrefixThatFits() throws IOException {
    assertUpdate(
        """
        RUN=all,one -Dalpha=return
        RUN=all,two
        // all-no-diagnostics
        void f(void) { alpha; }
        void g(void) { beta; beta; }
        """,
        "UPDATED",
        """
        RUN=all,one -Dalpha=return
        RUN=all,two
        void f(void) { alpha; } // two-error {{use of undeclared identifier 'alpha'}}
        void g(void) { beta; beta; } // all-error 2 {{use of undeclared identifier 'beta'}}
        """);
  }

  @Test
  void saysSoWhenNothingIsLeft() throws IOException {
    assertUpdate(
        "RUN\r\nvoid f(void); // expected-error {{gone}}\r\n// caf\u00e9\r\n",
        "UPDATED",
        "RUN\r\nvoid f(void);\r\n// caf\u00e9\r\n// expected-no-diagnostics\r\n");
  }

  @Test
  void pointsAtLinesThatCannotTakeAComment() throws IOException {
    Files.writeString(folder.resolve("a.h"), "\n#warning in the header\n");
    assertUpdate(
        "RUN\n#warning {longer part}} x\n#include \"a.h\"\n",
        "UPDATED",
        """
        RUN
        #warning {longer part}} x
        #include "a.h"
        // expected-warning@2 {{longer part}}
        // expected-warning@a.h:2 {{in the header}}
        """);
  }

  @Test
  void leavesATestThatCommentsCannotMend() throws IOException {
    String conflicting =
        "RUN -Dalpha=0\nRUN\nint f(void) { return alpha; } // expected-error {{old}}\n";
    assertUpdate(conflicting, "FAIL", conflicting);
    String malformed = "RUN\nvoid f(void); // expected-error {{open\n";
    assertUpdate(malformed, "FAIL", malformed);
  }
}
