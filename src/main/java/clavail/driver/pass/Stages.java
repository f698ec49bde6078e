package clavail.driver.pass;

import clavail.availability.rules.Availability;
import clavail.base.diag.Diagnostics;
import clavail.frontend.needs.NeedCollector;
import clavail.frontend.parse.Parser;
import clavail.frontend.preprocess.Preprocessor;
import clavail.frontend.sema.Sema;
import clavail.frontend.syntax.Declaration;
import clavail.target.TargetQuery;
import java.util.BitSet;

/** Everything that the stages know at one point between two declarations of a file. */
public record Stages(
    TargetQuery query,
    Diagnostics diagnostics,
    Preprocessor preprocessor,
    Parser parser,
    Sema sema,
    NeedCollector needs,
    Availability availability,
    Recall recall) {

  /** Lets the stages ask one another what they must. */
  public Stages {
    sema.consult(preprocessor::isDefined);
    parser.offerBodies(() -> recall.skipBody(preprocessor.passages));
  }

  /** Checks one declaration. Returns false at the end of the file. */
  boolean advance() {
    try {
      recall.begin(this);
      Declaration declaration = parser.next();
      if (declaration == null) {
        return false;
      } else if (declaration instanceof Declaration.Heading heading) {
        needs.define(sema.define(heading), recall.skipped());
      } else {
        sema.check(declaration);
      }
      recall.end(this, declaration);
      return true;
    } finally {
      recall.release();
    }
  }

  /**
   * The same knowledge, about to go on in another preprocessor's main file.
   *
   * @param processors some or all of those that remain
   */
  Stages copyInto(Preprocessor other, BitSet processors) {
    TargetQuery newQuery = new TargetQuery(query.target(), processors);
    Diagnostics newDiagnostics = diagnostics.copy();
    Preprocessor tokens = preprocessor.copyInto(other, newQuery, newDiagnostics);
    Availability newAvailability = availability.copy();
    NeedCollector newNeeds = new NeedCollector(newAvailability);
    Sema newSema = sema.copy(newQuery, newDiagnostics, newNeeds);
    Parser newParser = parser.copy(tokens, newDiagnostics, newSema::isLibraryType);
    return new Stages(
        newQuery,
        newDiagnostics,
        tokens,
        newParser,
        newSema,
        newNeeds,
        newAvailability,
        recall.copy());
  }
}
