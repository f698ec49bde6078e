package clavail.clang.run;

import clavail.base.process.Ending;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** A private temporary folder, which goes when it is closed and when we are stopped. */
public final class Scratch implements AutoCloseable {
  private final Path folder;
  private final AtomicInteger count = new AtomicInteger();
  private final Thread hook = new Thread(this::remove);

  Scratch(Path parent) {
    try {
      folder = Files.createTempDirectory(parent, "clavail-").toAbsolutePath();
    } catch (IOException e) {
      throw new CompilerException("cannot make a temporary folder in '" + parent + "'");
    }
    Ending.addHook(hook);
  }

  Path folder() {
    return folder;
  }

  /** A name that no file has yet. */
  public Path name(String extension) {
    return folder.resolve(count.incrementAndGet() + extension);
  }

  public Path write(String extension, byte[] text) {
    try {
      return Files.write(name(extension), text);
    } catch (IOException e) {
      throw new CompilerException("cannot write a temporary file: " + e.getMessage());
    }
  }

  /** Frees the space of a file early. */
  public void discard(Path file) {
    boolean _ = file.toFile().delete();
  }

  public boolean holds(String file) {
    return file.startsWith(folder.toString());
  }

  /** A compiler that is still being killed may add a file, so this tries more than once. */
  private void remove() {
    File root = folder.toFile();
    for (int tries = 0; tries < 100 && root.exists() && !root.delete(); tries++) {
      File[] files = root.listFiles();
      for (File file : files == null ? new File[0] : files) {
        discard(file.toPath());
      }
    }
  }

  @Override
  public void close() {
    remove();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException _) {
      // We are being stopped, and the hook has the same job.
    }
  }
}
