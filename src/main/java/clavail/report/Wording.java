package clavail.report;

import clavail.driver.FileResult;
import clavail.driver.Finding;
import clavail.driver.ProcessorSet;
import clavail.driver.Remark;
import clavail.driver.Result;
import java.util.ArrayList;
import java.util.List;

/** The phrases that every format shares. */
final class Wording {
  private Wording() {}

  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  static String severity(Finding finding) {
    return finding.isError() ? "error" : "warning";
  }

  static String withOption(Finding finding) {
    return finding.message() + (finding.option().isEmpty() ? "" : " [" + finding.option() + "]");
  }

  static String expandedFrom(Remark.Expansion expansion) {
    return "expanded from macro '" + expansion.macro() + "'";
  }

  /** The macro expansions and notes of a finding, in the order in which they are printed. */
  static List<Remark> notes(Finding finding) {
    List<Remark> notes = new ArrayList<>();
    for (Remark.Expansion expansion : finding.remark().macros()) {
      notes.add(new Remark(expansion.place(), expandedFrom(expansion), List.of(), List.of()));
    }
    notes.addAll(finding.notes());
    return notes;
  }

  /** As in "fails on gfx600-gfx705 (9 of 53)". */
  static String scope(Finding finding, Result result) {
    String verb = finding.isError() ? "fails on " : "applies to ";
    int size = finding.processors().size();
    int all = result.processors().size();
    if (all == 1) {
      return verb + finding.processors();
    }
    return verb
        + finding.processors()
        + (size == all ? " (all " : " (" + size + " of ")
        + all
        + ")";
  }

  /** As in "found in 5 files: a.cl, b.cl, c.cl, ..."; empty for one file. */
  static String spread(Finding finding) {
    List<String> files = finding.files();
    if (files.size() < 2) {
      return "";
    }
    String some = String.join(", ", files.subList(0, Math.min(3, files.size())));
    return "found in " + files.size() + " files: " + some + (files.size() > 3 ? ", ..." : "");
  }

  /** The sentence that opens a summary. It says "compiles" only of what was checked. */
  static String answer(Result result) {
    ProcessorSet failed = result.failed();
    int all = result.processors().size();
    if (result.unchecked() > 0) {
      String files = result.unchecked() + " of " + count(result.files().size(), "file");
      String rest = failed.isEmpty() ? "" : "; the others fail on " + failed;
      return "no verdict: " + files + " could not be checked" + rest;
    }
    if (failed.isEmpty()) {
      return "compiles on "
          + (all == 1 ? "" : "all " + all + " processors: ")
          + result.processors();
    }
    if (failed.size() == all) {
      return "fails on " + (all == 1 ? "" : "all " + all + " processors: ") + failed;
    }
    return "compiles on "
        + (all - failed.size())
        + " of "
        + all
        + " processors; fails on "
        + failed;
  }

  /** As in "5 files checked, 2 fail: 3 errors, 1 warning". */
  static String totals(Result result) {
    int errors = 0;
    for (Finding finding : result.findings()) {
      errors += finding.isError() ? 1 : 0;
    }
    int failing = 0;
    for (FileResult file : result.files()) {
      failing += file.failed().isEmpty() ? 0 : 1;
    }
    int warnings = result.findings().size() - errors;
    return count(result.files().size() - result.unchecked(), "file")
        + " checked"
        + (errors == 0 ? "" : "; " + count(errors, "error") + " in " + count(failing, "file"))
        + (warnings == 0 ? "" : "; " + count(warnings, "warning"));
  }
}
