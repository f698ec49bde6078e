package clavail.frontend.sema.statements;

import clavail.base.diag.StatementMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.syntax.Expression;
import clavail.frontend.syntax.Statement;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Stmt;
import clavail.target.types.Enumeration;
import clavail.target.types.Scalar;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The case labels of one switch statement. */
final class Cases {
  private final Context cx;
  private final Expr value;
  private final List<Stmt.CaseLabel> labels = new ArrayList<>();
  private final TreeMap<Long, Stmt.CaseLabel> byLow = new TreeMap<>();
  private Stmt.@Nullable CaseLabel fallback;

  /** The statements in the switch that are marked fallthrough. */
  final Set<Statement> fallthroughs = Collections.newSetFromMap(new IdentityHashMap<>(1));

  /** How many statement expressions are open around the switch. */
  Labels.@Nullable Region region;

  /** Takes the value that is switched on, which is already promoted or else invalid. */
  Cases(Context cx, Expr value) {
    this.cx = cx;
    this.value = value;
  }

  List<Stmt.CaseLabel> labels() {
    return labels;
  }

  /** Checks and records a case or default label; null once an error has been reported. */
  Stmt.@Nullable CaseLabel add(Statement.Case written) {
    Expression first = written.value();
    if (first == null) {
      if (fallback != null) {
        cx.report(written.at(), StatementMessage.SECOND_DEFAULT)
            .note(fallback.at(), StatementMessage.PREVIOUS_CASE);
        return null;
      }
      fallback = new Stmt.CaseLabel(written.at(), true, 0, 0);
      labels.add(fallback);
      return fallback;
    }
    Long low = bound(first);
    Long high = written.last() == null ? low : bound(written.last());
    if (low == null || high == null) {
      return null;
    }
    Location at = WrittenForm.begin(first);
    if (key(high) < key(low)) {
      cx.report(at, StatementMessage.EMPTY_CASE_RANGE);
      return null;
    }
    Map.Entry<Long, Stmt.CaseLabel> below = byLow.floorEntry(key(high));
    if (below != null && key(below.getValue().high()) >= key(low)) {
      Object shown = first instanceof Expression.Identifier name ? name.name() : low;
      cx.report(at, StatementMessage.DUPLICATE_CASE, shown)
          .note(below.getValue().at(), StatementMessage.PREVIOUS_CASE);
      return null;
    }
    Stmt.CaseLabel label = new Stmt.CaseLabel(at, false, low, high);
    byLow.put(key(low), label);
    labels.add(label);
    return label;
  }

  private @Nullable Long bound(Expression written) {
    Expr label = cx.expressions.value(written);
    BigInteger exact = cx.constants.integer(label, WrittenForm.caret(written));
    cx.warnings.caseLabel(value, label);
    Scalar type = value.type().scalar();
    return exact == null || type == null ? null : cx.folder.numbers().wrap(exact.longValue(), type);
  }

  /** A sort key. Flipping the top bit makes unsigned values sort correctly as signed longs. */
  private long key(long bits) {
    Scalar type = value.type().scalar();
    return type != null && type.isUnsigned() ? bits ^ Long.MIN_VALUE : bits;
  }

  /** Warns of a switch on a constant that no label takes. */
  void checkConstant(long constant) {
    if (fallback == null && !covers(constant)) {
      cx.report(value.at(), SuspicionMessage.NO_CASE_FOR_CONSTANT, constant);
    }
  }

  private boolean covers(long bits) {
    Map.Entry<Long, Stmt.CaseLabel> below = byLow.floorEntry(key(bits));
    return below != null && key(below.getValue().high()) >= key(bits);
  }

  /** Warns of cases that name no enumerator and, without a default, of enumerators left out. */
  void checkEnumeration(Enumeration type, Type written, Location at) {
    List<String> missing = new ArrayList<>();
    Set<Long> values = new HashSet<>();
    for (Enumeration.Member member : type.members()) {
      if (values.add(member.value()) && !covers(member.value())) {
        missing.add("'" + member.name() + "'");
      }
    }
    for (Stmt.CaseLabel label : byLow.values()) {
      if (!(values.contains(label.low()) || type.admits(label.low()))
          || !(values.contains(label.high()) || type.admits(label.high()))) {
        cx.report(label.at(), SuspicionMessage.CASE_NOT_IN_ENUM, written);
      }
    }
    if (fallback == null && !missing.isEmpty()) {
      String list =
          switch (missing.size()) {
            case 1 -> "enumeration value " + missing.getFirst() + " not handled in switch";
            case 2 ->
                "enumeration values " + String.join(" and ", missing) + " not handled in switch";
            case 3 ->
                "enumeration values "
                    + missing.get(0)
                    + ", "
                    + missing.get(1)
                    + ", and "
                    + missing.get(2)
                    + " not handled in switch";
            default ->
                missing.size()
                    + " enumeration values not handled in switch: "
                    + String.join(", ", missing.subList(0, 3))
                    + "...";
          };
      cx.report(at, SuspicionMessage.MISSING_CASE, list);
    }
  }
}
