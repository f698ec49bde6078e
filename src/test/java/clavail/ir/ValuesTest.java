package clavail.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs what the generated programs leave out: static data, generic builtins, atomics and asm. */
class ValuesTest {
  @Test
  void everyClaimHoldsInBothBuilds(@TempDir Path folder) {
    assumeTrue(Tools.canRunX86());
    Path source = Path.of("src/test/resources/clavail/ir/values.c").toAbsolutePath();
    String common = "-cc1 -triple x86_64-unknown-linux-gnu -w -emit-obj -o ";
    Tools.clavail(folder, Tools.words(common + "ours.o", source)).orFail();
    Tools.clavail(folder, Tools.words(common + "optimized.o -O2", source)).orFail();
    Tools.run(folder, Tools.words("clang-22 " + common + "clang.o", source)).orFail();
    for (String object : List.of("clang.o", "ours.o", "optimized.o")) {
      assertEquals(List.of(), Tools.linkAndRun(folder, object), object);
    }
  }
}
