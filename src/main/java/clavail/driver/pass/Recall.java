package clavail.driver.pass;

import clavail.availability.needs.Definition;
import clavail.availability.needs.Digest;
import clavail.base.diag.Diagnostics;
import clavail.base.source.Name;
import clavail.base.source.NameMap;
import clavail.frontend.preprocess.Passage;
import clavail.frontend.preprocess.Passages;
import clavail.frontend.sema.Effects;
import clavail.frontend.syntax.Declaration;
import clavail.frontend.tree.Function;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Spares one pass the function bodies that other files have checked. Snapshots serve only files
 * that open alike; this serves a header wherever it is included.
 *
 * <p>Each declaration in a header either follows a {@link Precedent}, or is recorded as one. It
 * follows one if every name in it stands for the same macro, and was declared by the same
 * precedent. A body that was quiet then is jumped over now. Other bodies are read again, so no
 * diagnostic or need is ever copied from one file to another.
 */
final class Recall {
  /** Null if nothing is shared, or no longer can be. */
  private @Nullable Precedents precedents;

  /** For each name, the precedent that last touched it, or an object that equals no other. */
  private final NameMap<Object> declarers;

  // Of the declaration being read. It has a shelf if it is being recorded.
  private Precedents.@Nullable Shelf shelf;
  private @Nullable Precedent followed;
  private boolean couldJump;
  private int diagnosticsBefore;

  Recall(@Nullable Precedents precedents) {
    this(precedents, new NameMap<>());
  }

  private Recall(@Nullable Precedents precedents, NameMap<Object> declarers) {
    this.precedents = precedents;
    this.declarers = declarers;
  }

  /** Between two declarations. Many threads may copy one that is no longer in use. */
  Recall copy() {
    return new Recall(precedents, declarers.copy());
  }

  /** Before a declaration is read, finds its precedent or starts to record one. */
  void begin(Stages stages) {
    followed = null;
    couldJump = false;
    Passages passages = stages.preprocessor().passages;
    Passage.Start start =
        precedents != null && stages.parser().isDrained() ? passages.start() : null;
    Diagnostics diagnostics = stages.diagnostics();
    if (precedents == null || start == null || diagnostics.errors() > 0) {
      return;
    }
    var here =
        new Precedents.Place(start, diagnostics.wantsOptional(), !diagnostics.pragmas().isEmpty());
    Precedents.Shelf found = precedents.at(here);
    int tried = found.all.size();
    followed = search(found, 0, stages);
    if (followed == null && found.hasRoom()) {
      found.recording.lock();
      shelf = found;
      followed = search(found, tried, stages);
    }
    if (followed != null) {
      release();
    } else if (shelf != null) {
      diagnosticsBefore = diagnostics.all().size();
      passages.record();
    }
  }

  private @Nullable Precedent search(Precedents.Shelf found, int from, Stages stages) {
    for (int i = from; i < found.all.size(); i++) {
      if (holdsAgain(found.all.get(i).circumstances, stages)) {
        return found.all.get(i);
      }
    }
    return null;
  }

  private boolean holdsAgain(Precedent.Circumstances then, Stages stages) {
    List<Passage.Question> questions = then.passage().questions();
    for (int i = 0; i < questions.size(); i++) {
      if (!Objects.equals(declarers.get(questions.get(i).name()), then.declarers().get(i))) {
        return false;
      }
    }
    BitSet strangers = stages.query().remaining();
    strangers.andNot(then.processors());
    if (!strangers.isEmpty()
        || !then.extensions().equals(stages.sema().extensions())
        || !stages.preprocessor().passages.wouldRepeat(then.passage())) {
      return false;
    }
    for (Map.Entry<Name, List<Function>> look : then.library().entrySet()) {
      if (!stages.sema().library().repeatLookUp(look.getKey(), look.getValue())) {
        return false;
      }
    }
    return true;
  }

  /** At the brace that opens a function's body, jumps over the body if that is quiet. */
  boolean skipBody(Passages passages) {
    couldJump = shelf != null && passages.mayJump();
    if (followed == null || followed.quietBody == null) {
      return false;
    }
    passages.jumpToEnd(followed.circumstances.passage());
    return true;
  }

  /** What is known of the body that was just skipped. */
  Digest skipped() {
    return Objects.requireNonNull(Objects.requireNonNull(followed).quietBody);
  }

  /** After the declaration has been checked. */
  void end(Stages stages, Declaration declaration) {
    Passage passage = stages.preprocessor().passages.finish();
    Effects effects = stages.sema().effects();
    if (precedents == null || effects.reachesFar || stages.diagnostics().errors() > 0) {
      precedents = null;
      return;
    }
    if (shelf != null && passage != null && stages.parser().isDrained()) {
      Digest body = declaration instanceof Declaration.Definition ? quietBody(stages) : null;
      followed = shelf.add(new Precedent(circumstances(passage, stages), body));
    }
    Object declarer = followed != null ? followed : new Object();
    for (Name name : effects.touched) {
      declarers.put(name, declarer);
    }
  }

  /** Must follow each {@link #begin}, whatever became of the declaration. */
  void release() {
    if (shelf != null) {
      shelf.recording.unlock();
      shelf = null;
    }
  }

  private @Nullable Digest quietBody(Stages stages) {
    Definition function = stages.availability().definitions().latest();
    boolean quiet =
        couldJump
            && function != null
            && stages.sema().effects().touched.equals(List.of(function.symbol().name()))
            && !stages.diagnostics().mayShowAnyFrom(diagnosticsBefore);
    return quiet && function != null && function.needs().isEmpty() && !function.damaged()
        ? function.digest()
        : null;
  }

  private Precedent.Circumstances circumstances(Passage passage, Stages stages) {
    List<@Nullable Object> before = new ArrayList<>(passage.questions().size());
    for (Passage.Question question : passage.questions()) {
      before.add(declarers.get(question.name()));
    }
    Map<Name, List<Function>> library = stages.sema().effects().lookedUp;
    return new Precedent.Circumstances(
        passage,
        before,
        library.isEmpty() ? Map.of() : new LinkedHashMap<>(library),
        Set.copyOf(stages.sema().extensions()),
        stages.query().remaining());
  }
}
