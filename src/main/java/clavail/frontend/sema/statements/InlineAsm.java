package clavail.frontend.sema.statements;

import clavail.base.diag.Message;
import clavail.base.diag.StatementMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.database.Architecture;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.expressions.Stores;
import clavail.frontend.syntax.Expression;
import clavail.frontend.syntax.Statement;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Stmt;
import clavail.target.AsmConstraint;
import clavail.target.types.AddressSpace;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One GNU asm statement: its constraints, operands, clobbers and template. */
final class InlineAsm {
  /** Where a constraint lets its operand be. */
  private static final class Allowed {
    boolean register;
    boolean memory;
    boolean immediate;
  }

  private final Context cx;
  private final FunctionBody body;
  private final Statement.Asm written;
  private boolean refused;

  InlineAsm(Context cx, FunctionBody body, Statement.Asm written) {
    this.cx = cx;
    this.body = body;
    this.written = written;
  }

  Stmt check() {

    List<Stmt.AsmOperand> outputs = written.outputs().stream().map(this::output).toList();
    List<Stmt.AsmOperand> inputs = written.inputs().stream().map(this::input).toList();
    for (int i = 0; i < inputs.size(); i++) {
      checkTie(inputs.get(i), outputs.size() + i, outputs);
    }
    Set<Name> names = new HashSet<>();
    for (Stmt.AsmOperand operand : Stream.concat(outputs.stream(), inputs.stream()).toList()) {
      if (operand.name() != null && !names.add(operand.name())) {
        complain(operand.value().at(), StatementMessage.ASM_NAME_REPEATED, operand.name());
      }
    }
    List<String> clobbers = written.clobbers().stream().map(this::clobber).toList();
    List<Stmt.Label> labels =
        written.labels().stream()
            .map(label -> body.labels.jump(label.name(), label.at(), written.at()))
            .toList();
    String template = cx.literalTypes.text(written.template());
    if (!written.basic()) {
      long readWrite =
          outputs.stream().filter(output -> output.constraint().startsWith("+")).count();
      checkTemplate(template, outputs.size() + inputs.size() + labels.size() + readWrite);
    }
    return new Stmt.Asm(
        written.at(),
        written.isVolatile(),
        written.basic(),
        template,
        written.template().pieces(),
        outputs,
        inputs,
        clobbers,
        labels);
  }

  /**
   * An input shares the register of the output that it is tied to, so the two must be alike. One
   * may be narrower, unless the template names it.
   */
  private void checkTie(Stmt.AsmOperand input, int number, List<Stmt.AsmOperand> outputs) {
    String text = input.constraint();
    if (refused || text.isEmpty() || digitsEnd(text, 0) < text.length()) {
      return;
    }
    int tied = Integer.parseInt(text);
    Type a = input.value().type();
    Type b = outputs.get(tied).value().type();
    if (a.isInvalid() || b.isInvalid() || a.equals(b)) {
      return;
    }
    boolean whole = (a.isInteger() || a.isPointer()) && (b.isInteger() || b.isPointer());
    int order = Long.compare(cx.layout.size(a), cx.layout.size(b));
    boolean narrowerNamed =
        order < 0 ? isMentioned(input, number) : order > 0 && isMentioned(outputs.get(tied), tied);
    boolean truncates =
        whole && !isMentioned(input, number) && cx.folder.fold(input.value()) != null;
    if (!(whole || (a.isReal() && b.isReal())) || (narrowerNamed && !truncates)) {
      complain(input.value().at(), StatementMessage.BAD_ASM_TIE, a, b);
    }
  }

  private boolean isMentioned(Stmt.AsmOperand operand, int number) {
    String name = Pattern.quote("[" + operand.name() + "]");
    return Pattern.compile("%[a-zA-Z]?(" + number + "(?![0-9])|" + name + ")")
        .matcher(cx.literalTypes.text(written.template()).replace("%%", ""))
        .find();
  }

  /** Like Clang, this says only the first thing that is wrong with a statement. */
  private void complain(Location at, Message message, Object... arguments) {
    if (!refused) {
      cx.report(at, message, arguments);
    }
    refused = true;
  }

  private Stmt.AsmOperand output(Statement.AsmOperand operand) {
    String text = cx.literalTypes.text(operand.constraint());
    Allowed allowed = text.startsWith("=") || text.startsWith("+") ? parse(text, true) : null;
    Expr place = cx.expressions.check(operand.value());
    Type type = place.type();
    if (allowed == null || !(allowed.register || allowed.memory)) {
      complain(operand.constraint().at(), StatementMessage.BAD_CONSTRAINT, "output", text);
    } else if (!type.isInvalid()
        && (!place.isLvalue()
            || type.isConst()
            || (type.shape() instanceof Struct struct && struct.constField() != null)
            || Stores.repeatsComponent(place)
            || type.space() == AddressSpace.CONSTANT
            || !type.isComplete())) {
      complain(place.at(), StatementMessage.BAD_ASM_OUTPUT);
    } else if (!allowed.register) {
      checkAddressable(place, text);
    } else if (!allowed.memory
        && (type.isArray() || type.shape() instanceof Struct)
        && (Long.bitCount(cx.layout.size(type)) != 1 || cx.layout.size(type) > 16)) {
      // An aggregate comes out of a register as an integer of its size.
      complain(place.at(), StatementMessage.BAD_ASM_OUTPUT);
    }
    return new Stmt.AsmOperand(operand.name(), text, place);
  }

  private Stmt.AsmOperand input(Statement.AsmOperand operand) {
    String text = cx.literalTypes.text(operand.constraint());
    Allowed allowed = text.isEmpty() ? null : parse(text, false);
    Expr given = cx.expressions.check(operand.value());
    boolean inMemory = allowed != null && allowed.memory && !allowed.register && !allowed.immediate;
    Expr value = inMemory ? given : cx.conversions.value(given);
    if (allowed == null) {
      complain(operand.constraint().at(), StatementMessage.BAD_CONSTRAINT, "input", text);
    } else if (inMemory
        && !value.isLvalue()
        && !(value instanceof Expr.Dereference)
        && !value.type().isInvalid()) {
      complain(value.at(), StatementMessage.BAD_ASM_INPUT, "lvalue", text);
    } else if (value.type().isVoid() ? !inMemory : inMemory && !value.type().isComplete()) {
      complain(value.at(), StatementMessage.BAD_ASM_INPUT, "type " + value.type(), text);
    } else if (inMemory) {
      checkAddressable(value, text);
    } else if (cx.target.database().architecture() == Architecture.AMDGCN) {
      checkImmediate(value, text);
    }
    return new Stmt.AsmOperand(operand.name(), text, value);
  }

  /** AMDGPU's I is an inline constant, and its J a signed 16-bit number. */
  private void checkImmediate(Expr value, String constraint) {
    boolean inline = constraint.equals("I");
    Long number = inline || constraint.equals("J") ? cx.folder.integer(value) : null;
    if (number != null && (inline ? number < -16 || number > 64 : number != number.shortValue())) {
      complain(value.at(), StatementMessage.ASM_IMMEDIATE_OUT_OF_RANGE, number, constraint);
    }
  }

  private void checkAddressable(Expr place, String constraint) {
    boolean bits = place instanceof Expr.Member member && member.field().isBitField();
    if (bits || place instanceof Expr.Swizzle || place instanceof Expr.Lane) {
      complain(
          place.at(),
          StatementMessage.ASM_NEEDS_ADDRESS,
          bits ? "bit-field" : "vector element",
          constraint);
    }
  }

  /** Reads a constraint; null if malformed. Letters that GCC leaves open are the target's. */
  private @Nullable Allowed parse(String text, boolean output) {
    Allowed allowed = new Allowed();
    for (int i = output ? 1 : 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      switch (letter) {
        case 'r' -> allowed.register = true;
        case 'm', 'o', 'V', '<', '>' -> allowed.memory = true;
        case 'g', 'X' -> {
          allowed.register = true;
          allowed.memory = true;
        }
        case 'i', 'n', 'E', 'F' -> allowed.immediate = true;
        case '%', ',', '?', '!', '*' -> {}
        case '#' -> i = text.indexOf(',', i) < 0 ? text.length() : text.indexOf(',', i);
        default -> {
          int length =
              output
                  ? letter == '&' || (text.charAt(i - 1) == ',' && (letter == '=' || letter == '+'))
                      ? 1
                      : 0
                  : tie(text, i, allowed);
          length = length > 0 ? length : targetLetter(text, i, allowed);
          if (length == 0) {
            return null;
          }
          i += length - 1;
        }
      }
    }
    return allowed;
  }

  /** Reads an input's tie to an output, such as "0" or "[x]". Returns its length, or 0 if none. */
  private int tie(String text, int start, Allowed allowed) {
    int end = start;
    boolean found;
    if (text.charAt(start) == '[') {
      end = text.indexOf(']', start) + 1;
      found = end > 0 && isNamed(written.outputs(), text.substring(start + 1, end - 1));
    } else {
      end = digitsEnd(text, start);
      found = end > start && isBelow(text.substring(start, end), written.outputs().size());
    }
    allowed.register |= found;
    return found ? end - start : 0;
  }

  private int targetLetter(String text, int index, Allowed allowed) {
    AsmConstraint constraint =
        cx.target.hasProfiles()
            ? cx.query.ask(device -> device.constraint(text, index))
            : cx.target.constraint(text, index);
    allowed.register |= constraint.register();
    allowed.memory |= constraint.memory();
    allowed.immediate |= constraint.immediate();
    return constraint.length();
  }

  private String clobber(Expression.StringLiteral literal) {
    String name = cx.literalTypes.text(literal);
    if (!name.equals("memory")
        && !name.equals("cc")
        && !name.equals("unwind")
        && !cx.target.isRegister(name)) {
      complain(literal.at(), StatementMessage.UNKNOWN_REGISTER, name);
    }
    return name;
  }

  private void checkTemplate(String template, long operands) {
    for (int i = template.indexOf('%'); i >= 0; i = template.indexOf('%', i + 1)) {
      Location at = written.template().at();
      i++;
      if (i < template.length() && "%={|}".indexOf(template.charAt(i)) >= 0) {
        continue;
      }
      i += i < template.length() && Character.isLetter(template.charAt(i)) ? 1 : 0;
      int end = digitsEnd(template, i);
      int close = template.startsWith("[", i) ? template.indexOf(']', i) : -1;
      if (end > i && !isBelow(template.substring(i, end), operands)) {
        complain(at, StatementMessage.BAD_ASM_TEMPLATE, "invalid operand number");
      } else if (close > 0 && !isOperandName(template.substring(i + 1, close))) {
        complain(at, StatementMessage.BAD_ASM_ESCAPE, "unknown symbolic operand name");
      } else if (end == i && close < 0) {
        complain(at, StatementMessage.BAD_ASM_ESCAPE, "invalid % escape");
      }
    }
  }

  private boolean isOperandName(String name) {
    return isNamed(written.outputs(), name)
        || isNamed(written.inputs(), name)
        || written.labels().stream().anyMatch(label -> label.name().toString().equals(name));
  }

  private static boolean isNamed(List<Statement.AsmOperand> operands, String name) {
    return operands.stream()
        .anyMatch(operand -> operand.name() != null && operand.name().toString().equals(name));
  }

  private static int digitsEnd(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }

  private static boolean isBelow(String digits, long limit) {
    return new BigInteger(digits).compareTo(BigInteger.valueOf(limit)) < 0;
  }
}
