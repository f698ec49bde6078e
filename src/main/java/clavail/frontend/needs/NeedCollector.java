package clavail.frontend.needs;

import clavail.availability.needs.Definition;
import clavail.availability.needs.Definitions;
import clavail.availability.needs.Digest;
import clavail.availability.needs.Need;
import clavail.availability.needs.Routine;
import clavail.availability.needs.SymbolId;
import clavail.availability.needs.Term;
import clavail.availability.rules.Availability;
import clavail.base.source.Location;
import clavail.frontend.emitted.Emission;
import clavail.frontend.emitted.LiveCode;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Folder;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Global;
import clavail.frontend.tree.Stmt;
import clavail.frontend.tree.Variable;
import clavail.target.Target;
import clavail.target.types.Language;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes each declaration from Sema, and hands its needs to the availability check. */
public final class NeedCollector implements Consumer<Global> {
  private final Availability availability;
  private final Definitions known;
  private final Language language;
  private final LiveCode live;
  private final TreeFacts facts;

  public NeedCollector(Availability availability) {
    Target target = availability.target();
    Folder folder = new Folder(target.layout());
    this.availability = availability;
    this.known = availability.definitions();
    this.language = target.language();
    this.live = new LiveCode(folder);
    this.facts = new TreeFacts(target, folder);
  }

  @Override
  public void accept(Global global) {
    switch (global) {
      case Global.Definition definition -> define(definition);
      case Function function -> declare(function);
      case Variable variable -> declare(variable);
      case Global.Assembly assembly -> availability.add(AsmFacts.definition(assembly));
    }
  }

  /** Adds a function whose body another file has found to need nothing. */
  public void define(Function function, Digest digest) {
    add(function, List.of(), false, digest);
  }

  private void define(Global.Definition definition) {
    Function function = definition.function();
    NeedWalk walk = new NeedWalk(live, facts, known, function, definition.body());
    walk.visit(definition.body());
    boolean damaged = definition.damaged();
    if (!definition.targetCalls().isEmpty()) {
      List<Need.BuiltinCall> written = new ArrayList<>();
      for (Expr.BuiltinCall call : definition.targetCalls()) {
        written.add(facts.builtinCall(call, Need.When.SOMETIMES));
      }
      damaged |=
          availability.checkArguments(TreeFacts.routine(function), written, walk.builtinCalls());
    }
    List<Need> needs = new ArrayList<>(walk.needs());
    Type returned = function.signature().result();
    boolean mayBeKnown = returned.isInteger() || Terms.isGeneric(returned);
    Term result = mayBeKnown ? walk.terms().returned(definition.body().items()) : Term.UNKNOWN;
    Digest digest = new Digest(body(function), walk.weight(), result, List.of());
    boolean lends = digest.isSmall() && mayTakeLocalPointer(function);
    if (walk.holdsMemory() || lends || takesLargeValue(function)) {
      MemoryWalk memory = new MemoryWalk(live, facts, known, walk.terms(), function);
      memory.visit(definition.body());
      needs.addAll(memory.needs());
      if (lends) {
        digest =
            new Digest(
                digest.body(), digest.weight(), result, memory.pointees(function.parameters()));
      }
    }
    if (facts.mindsParameters && function.traits().kernel()) {
      needs.addAll(facts.parameters(function));
    }
    add(function, List.copyOf(needs), damaged, digest);
  }

  private boolean takesLargeValue(Function function) {
    for (Variable parameter : function.parameters()) {
      if (MemoryWalk.matters(parameter, facts.target().layout())) {
        return true;
      }
    }
    return false;
  }

  private static boolean mayTakeLocalPointer(Function function) {
    for (Variable parameter : function.parameters()) {
      Type pointee = parameter.type().pointee();
      if (pointee != null && (MemoryWalk.isLocal(pointee) || Terms.isGeneric(parameter.type()))) {
        return true;
      }
    }
    return false;
  }

  /** A declaration after the definition keeps its needs, but may change linkage or attributes. */
  private void declare(Function function) {
    Definition earlier = known.find(TreeFacts.id(function));
    Location at = function.declaredAt();
    if (earlier != null && function.traits().defined()) {
      add(function, earlier.needs(), earlier.damaged(), earlier.digest());
    } else if (at != null && isAlias(function.attributes())) {
      add(function, declared(function.attributes(), null, at), false, Digest.NONE);
    }
  }

  private void declare(Variable variable) {
    SymbolId id = TreeFacts.id(variable);
    Definition earlier = known.find(id);
    List<Need> needs =
        earlier != null && !earlier.needs().isEmpty()
            ? earlier.needs()
            : declared(variable.attributes(), variable.initializer(), variable.declaredAt());
    // What is declared extern counts as missing unless it is added here.
    boolean defines = variable.storage() == Variable.Storage.EXTERNAL;
    if (!needs.isEmpty() || defines) {
      boolean isRoot = Emission.isRoot(variable, language);
      availability.add(new Definition(id, Routine.NONE, isRoot, true, needs, false));
    }
  }

  /** The needs of an initializer, and of what an alias stands for. */
  private List<Need> declared(Attributes attributes, @Nullable Expr initializer, Location at) {
    NeedWalk walk = new NeedWalk(live, facts, known, null, Stmt.EMPTY);
    walk.visitIfPresent(initializer);
    walk.follow(attributes, "alias", at);
    walk.follow(attributes, "ifunc", at);
    return walk.needs();
  }

  private void add(Function function, List<Need> needs, boolean damaged, Digest digest) {
    Digest.Body body = body(function);
    availability.add(
        new Definition(
            TreeFacts.id(function),
            TreeFacts.routine(function),
            Emission.isRoot(function, language) || isAlias(function.attributes()),
            Emission.hasBody(function, language)
                && !(body == Digest.Body.INLINE_ONLY && isNeverInlined(function)),
            needs,
            damaged,
            digest.with(body)));
  }

  private Digest.Body body(Function function) {
    boolean forced = function.attributes().has("always_inline");
    if (function.traits().linkage() == Function.Linkage.INLINE_ONLY) {
      return forced ? Digest.Body.FORCED_INLINE_ONLY : Digest.Body.INLINE_ONLY;
    }
    if (forced || !isNeverInlined(function)) {
      return Digest.Body.ORDINARY;
    }
    return function.attributes().has("optnone")
        ? Digest.Body.UNOPTIMISED
        : Digest.Body.NEVER_INLINED;
  }

  private boolean isNeverInlined(Function function) {
    return function.attributes().has("noinline")
        || function.attributes().has("optnone")
        || language.has("-fno-inline");
  }

  private static boolean isAlias(Attributes attributes) {
    return attributes.has("alias") || attributes.has("ifunc");
  }
}
