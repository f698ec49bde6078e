package clavail.ir;

import clavail.source.Location;
import clavail.target.Layout;
import clavail.target.Subtarget;
import clavail.typed.Expr;
import clavail.typed.Function;
import clavail.typed.Stmt;
import clavail.types.Type;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One function while it is being emitted: its code, and the parts that write it. */
final class Frame {
  final Unit unit;
  final IrTypes types;
  final Layout layout;
  final Function function;
  final Subtarget subtarget;
  final Code code;
  final Places places;
  final Conversions conversions;
  final Arithmetic arithmetic;
  final Conditions conditions;
  final Expressions expressions;
  final Aggregates aggregates;
  final Calls calls;

  /** Where an {@link Unsupported} is reported. */
  Location at;

  private @Nullable Statements statements;

  Frame(Unit unit, Function function, Location at) {
    this.unit = unit;
    this.function = function;
    this.at = at;
    types = unit.types();
    layout = unit.layout();
    subtarget = unit.subtarget(function);
    code = new Code(unit);
    places = new Places(this);
    conversions = new Conversions(this);
    arithmetic = new Arithmetic(this);
    conditions = new Conditions(this);
    expressions = new Expressions(this);
    aggregates = new Aggregates(this);
    calls = new Calls(this);
  }

  /** Emits the function's body, whose returns go to the given consumer. */
  void body(Stmt.Compound body, Consumer<@Nullable Expr> returns) {
    statements = new Statements(this, returns);
    statements.emit(body);
  }

  void emit(Stmt statement) {
    Objects.requireNonNull(statements).emit(statement);
  }

  Value value(Expr expression) {
    return expressions.value(expression);
  }

  Place.Address temporary(Type type) {
    return code.allocate("tmp.", types.inMemory(type), layout.alignment(type));
  }
}
