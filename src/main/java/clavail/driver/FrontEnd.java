package clavail.driver;

import clavail.clang.CompilerSetup;
import clavail.driver.compiler.CompilerUse;
import clavail.driver.pass.Configuration;
import clavail.driver.pass.Forks;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Reads a program, and has the rules judge its needs: our own for OpenCL C and C, or Clang's. */
sealed interface FrontEnd extends AutoCloseable permits OwnFrontEnd, ClangFrontEnd {
  static FrontEnd of(Program program, Configuration configuration, @Nullable CompilerUse compiler) {
    CompilerSetup setup = compiler == null ? null : compiler.frontEnd();
    return setup == null
        ? new OwnFrontEnd(program, configuration, new Forks())
        : new ClangFrontEnd(program, configuration, setup);
  }

  /** Answers for the devices that the program treats like the first one waiting. */
  Program.Answer answer(BitSet waiting);

  @Override
  default void close() {}
}
