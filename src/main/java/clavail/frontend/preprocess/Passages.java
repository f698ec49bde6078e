package clavail.frontend.preprocess;

import clavail.base.source.Name;
import clavail.base.source.NameMap;
import clavail.frontend.preprocess.macros.Macro;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Records one {@link Passage} at a time, and jumps over those that were recorded elsewhere. */
public final class Passages {
  private final Preprocessor pp;

  /** For each name, the list that last got a question about it. That spares clearing a set. */
  private final NameMap<Object> askedIn = new NameMap<>();

  /** Null unless a passage is being recorded. */
  private @Nullable List<Passage.Question> questions;

  private final List<Integer> definitions = new ArrayList<>();

  /** The names that those directives are about. */
  private final Set<Name> changed = new HashSet<>();

  // How things stood at the start.
  private Reading reading;
  private Reading.@Nullable Conditional conditional;
  private long work;

  Passages(Preprocessor pp, Reading main) {
    this.pp = pp;
    this.reading = main;
  }

  /**
   * Acts on the directives before the next token, and returns that token's place. Null unless it
   * comes straight from a header that is being read for the first time.
   */
  public Passage.@Nullable Start start() {
    while (pp.passDirective()) {
      // Each turn runs one.
    }
    reading = pp.input.reading();
    conditional = reading.conditional;
    work = pp.expander.work();
    definitions.clear();
    changed.clear();
    boolean plain =
        reading.isFirstOfHeader
            && reading.origin.numbering() == null
            && pp.expander.isIdle()
            && !pp.pragmas.hasPoison()
            && !pp.input.halted();
    return plain ? new Passage.Start(reading.file, reading.index, reading.origin.system()) : null;
  }

  /**
   * At the start, whether reading on would repeat a passage. It stops at the first other answer, so
   * the target is asked nothing that reading would not ask.
   */
  public boolean wouldRepeat(Passage passage) {
    for (Passage.Question question : passage.questions()) {
      Object answer =
          switch (question.topic()) {
            case MEANING -> answer(pp.macros.meaning(question.name()));
            case DEFINED -> pp.macros.isDefined(question.name());
            case PEEK -> pp.macros.peekDefined(question.name());
            case NOTHING -> null;
          };
      if (!Objects.equals(answer, question.answer())) {
        return false;
      }
    }
    return work + passage.work() <= InputLimits.ALL_EXPANSIONS;
  }

  /** Whether {@link #jumpToEnd} could be used from here: no macro is half read, none changed. */
  public boolean mayJump() {
    return pp.expander.isIdle() && definitions.isEmpty();
  }

  /** Leaves out the rest of a passage that is being repeated, but for what it does to macros. */
  public void jumpToEnd(Passage passage) {
    for (int hash : passage.definitions()) {
      reading.index = hash;
      pp.expander.runDirective(pp.input.next());
    }
    reading.index = passage.end();
    reading.conditional = conditional;
    pp.expander.setWork(work + passage.work());
  }

  /** Begins to record, at the start. */
  public void record() {
    questions = new ArrayList<>();
  }

  /** Ends the recording. Null if more than the answers decided what was read. */
  @SuppressWarnings("ReferenceEquality") // The very same #if must still be open.
  public @Nullable Passage finish() {
    List<Passage.Question> asked = questions;
    questions = null;
    boolean whole =
        pp.input.reading() == reading && reading.conditional == conditional && pp.expander.isIdle();
    return asked == null || !whole
        ? null
        : new Passage(
            List.copyOf(asked), List.copyOf(definitions), reading.index, pp.expander.work() - work);
  }

  /** Gives up the recording, at something that a jump would not repeat. */
  void abandon() {
    questions = null;
  }

  /** Notes what a name was found to mean. */
  @SuppressWarnings("ReferenceEquality") // An earlier list may well be equal.
  public void met(Name name, @Nullable Object meaning) {
    List<Passage.Question> asked = questions;
    if (asked == null || askedIn.get(name) == asked) {
      return;
    }
    askedIn.put(name, asked);
    if (changed.contains(name)) {
      asked.add(new Passage.Question(name, Passage.Topic.NOTHING, null));
      return;
    }
    Object answer = answer(meaning);
    asked.add(new Passage.Question(name, Passage.Topic.MEANING, answer));
    if (answer != null && !(answer instanceof Macro.Text)) {
      abandon();
    }
  }

  /** Notes whether a name was found to be defined. */
  public void tested(Name name, Passage.Topic topic, boolean defined) {
    if (questions != null && !changed.contains(name)) {
      questions.add(new Passage.Question(name, topic, defined));
    }
  }

  /** Notes that a name no longer means what it did at the start. */
  public void changed(Name name) {
    if (questions != null) {
      changed.add(name);
    }
  }

  /** Notes the #define or #undef whose name has just been read. */
  void changingMacro() {
    if (questions != null) {
      definitions.add(reading.index - 2);
    }
  }

  /** No text stands for __LINE__ and its kin, nor for the main file's macros, whose use counts. */
  private @Nullable Object answer(@Nullable Object meaning) {
    return meaning instanceof Macro macro && !pp.isInMainFile(macro.location())
        ? macro.text()
        : meaning;
  }
}
