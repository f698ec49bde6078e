package clavail.target;

import clavail.defs.Architecture;
import clavail.defs.Database;
import clavail.defs.DefReader;
import clavail.defs.Overlay;
import clavail.diag.Diagnostics;
import clavail.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Puts a database together from the shipped rows and the user's files. */
public final class Databases {
  private Databases() {}

  public static Database load(Architecture architecture, TargetOptions options) {
    Database database = Database.shipped(architecture);
    for (Path path : options.defs()) {
      Diagnostics diagnostics = new Diagnostics();
      try {
        SourceFile file = new SourceFile(path.toString(), Files.readAllBytes(path));
        database = database.under(new Overlay(DefReader.read(file, diagnostics)));
      } catch (IOException e) {
        throw new TargetException("cannot read '" + path + "': " + e.getMessage());
      }
      if (diagnostics.errors() > 0) {
        throw new TargetException("'" + path + "' has errors", diagnostics.all());
      }
    }
    return database;
  }
}
