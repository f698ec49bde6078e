package clavail.ir;

import clavail.availability.LiveCode;
import clavail.target.Layout;
import clavail.target.Subtarget;
import clavail.target.Target;
import clavail.typed.Attributes;
import clavail.typed.Folder;
import clavail.typed.Function;
import clavail.typed.Global;
import clavail.types.Language;
import clavail.types.Shape;
import java.util.IdentityHashMap;
import java.util.List;

/** What all the functions of one module share. */
final class Unit {
  private final Target target;
  private final Subtarget subtarget;
  private final Settings settings;
  private final IrTypes types;
  private final Folder folder;
  private final LiveCode live;
  private final Symbols symbols = new Symbols();
  private final IdentityHashMap<Function, CallShape> shapes = new IdentityHashMap<>();
  private final Globals globals;
  private final Constants constants;
  private final FunctionAttributes attributes;

  private final boolean contracts;

  Unit(Target target, Subtarget subtarget, List<Global> declarations, boolean contracts) {
    this.contracts = contracts;
    this.target = target;
    this.subtarget = subtarget;
    settings = new Settings(target);
    types = new IrTypes(target, settings);
    folder = new Folder(target.layout());
    live = new LiveCode(folder);
    globals = new Globals(this, declarations);
    constants = new Constants(this);
    attributes = new FunctionAttributes(this);
  }

  /** Whether a product and a sum may be fused. */
  boolean contracts() {
    return contracts;
  }

  Target target() {
    return target;
  }

  Language language() {
    return target.language();
  }

  Layout layout() {
    return target.layout();
  }

  Subtarget subtarget(Function function) {
    Attributes.Entry entry = function.attributes().get("target");
    return entry == null ? subtarget : subtarget.withAttribute(entry.texts().getFirst());
  }

  /** How a function is called from code, with just the arguments that its prototype names. */
  CallShape shape(Function function) {
    CallShape shape = shapes.get(function);
    if (shape == null) {
      Shape.Signature signature = function.signature();
      Convention convention =
          Convention.of(this, subtarget(function), false, globals.name(function));
      shape = new CallShape(this, convention, signature, signature.parameters());
      shapes.put(function, shape);
    }
    return shape;
  }

  Settings settings() {
    return settings;
  }

  IrTypes types() {
    return types;
  }

  Folder folder() {
    return folder;
  }

  LiveCode live() {
    return live;
  }

  Symbols symbols() {
    return symbols;
  }

  Globals globals() {
    return globals;
  }

  Constants constants() {
    return constants;
  }

  FunctionAttributes attributes() {
    return attributes;
  }
}
