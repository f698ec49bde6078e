package clavail.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/**
 * A seeded OpenCL function with defined behaviour under -fwrapv, which hashes all its variables.
 * The functions that it calls are defined under CALLEES and it is under CALLERS, so that either
 * half can come from another compiler.
 */
final class ProgramGenerator {
  static final String PRELUDE =
      """
      #pragma OPENCL EXTENSION cl_khr_fp64 : enable
      #pragma OPENCL EXTENSION __cl_clang_bitfields : enable
      #define V(t, n) typedef t t##n __attribute__((ext_vector_type(n)));
      #define ALL(t) V(t, 2) V(t, 3) V(t, 4) V(t, 8) V(t, 16)
      typedef unsigned char uchar; typedef unsigned short ushort;
      typedef unsigned int uint; typedef unsigned long ulong;
      ALL(char) ALL(uchar) ALL(short) ALL(ushort) ALL(int) ALL(uint) ALL(long) ALL(ulong)
      ALL(float) ALL(double)
      #define MIX(x) (h = (h ^ (ulong)(x)) * 0x100000001b3UL + (h >> 29))
      #define MIX_REAL(x) MIX(__builtin_astype((double)((x) == (x) ? (x) : 0), ulong))
      """;

  private static final List<String> INTEGERS =
      List.of("char", "uchar", "short", "ushort", "int", "uint", "long", "ulong");
  private static final List<String> REALS = List.of("float", "double");
  private static final List<Integer> LENGTHS = List.of(2, 3, 4, 8, 16);

  /** A scalar has one lane. */
  private record Kind(String element, int lanes) {
    boolean isReal() {
      return REALS.contains(element);
    }

    Kind of(int newLanes) {
      return new Kind(element, newLanes);
    }

    @Override
    public String toString() {
      return lanes == 1 ? element : element + lanes;
    }
  }

  private record Slot(String name, Kind kind) {}

  private final Random random;
  private final int seed;
  private final boolean bitFields;
  private final List<Slot> slots = new ArrayList<>();
  private final StringBuilder out = new StringBuilder();
  private int names;

  private ProgramGenerator(int seed, boolean bitFields) {
    this.random = new Random(seed * 7919L);
    this.seed = seed;
    this.bitFields = bitFields;
  }

  /** Defines {@code ulong pSEED(global const long *in)}, which reads 64 numbers. */
  static String program(int seed, boolean bitFields) {
    return new ProgramGenerator(seed, bitFields).write();
  }

  private String write() {
    String record = "struct s" + seed;
    List<Slot> fields = new ArrayList<>();
    out.append(record)
        .append(" {")
        .append(fields(fields))
        .append("}")
        .append(one(8) ? " __attribute__((packed));\n" : ";\n");
    Kind vector = kind(true);
    String head =
        "%1$s f%2$d(%3$s a, %1$s s, %4$s v, %1$s t, %5$s b, %1$s u)"
            .formatted(record, seed, kind(false), vector, kind(false));
    out.append(head).append(";\n#ifdef CALLEES\n").append(head).append(" {\n");
    slots.addAll(List.of(new Slot("v", vector), new Slot("(char)(a > b)", new Kind("char", 1))));
    List.of("s", "t", "u").forEach(name -> members(name, fields));
    for (Slot field : fields) {
      out.append(one(2) ? "  s" + field.name() + " = " + value(field.kind(), 2) + ";\n" : "");
    }
    out.append("  return a < 3 ? s : t;\n}\n#endif\n#ifdef CALLERS\n");
    slots.clear();
    caller(record, fields, vector);
    return out.append("#endif\n").toString();
  }

  private String fields(List<Slot> fields) {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(4); i >= 0; i--) {
      Kind kind = kind(one(5));
      String name = "m" + i;
      if (one(5)) {
        text.append(" %s %s[2];".formatted(kind, name));
        fields.addAll(
            List.of(new Slot("." + name + "[0]", kind), new Slot("." + name + "[1]", kind)));
      } else if (one(6)) {
        text.append(" struct { %s x; } %s;".formatted(kind, name));
        fields.add(new Slot("." + name + ".x", kind));
      } else {
        boolean bits = bitFields && kind.lanes() == 1 && !kind.isReal() && one(3);
        text.append(
            " %s %s%s;"
                .formatted(kind, name, bits ? " : " + (1 + random.nextInt(size(kind) * 8)) : ""));
        fields.add(new Slot("." + name, kind));
      }
    }
    return text.append(' ').toString();
  }

  private void members(String name, List<Slot> fields) {
    fields.forEach(field -> slots.add(new Slot(name + field.name(), field.kind())));
  }

  private void caller(String record, List<Slot> fields, Kind vector) {
    out.append(
        "constant %s c%d = {%s = %s};\n"
            .formatted(record, seed, fields.getLast().name(), literal(fields.getLast().kind())));
    out.append("ulong p%d(global const long *in) {\n  ulong h = 0;\n".formatted(seed));
    for (int i = 0; i < 7; i++) {
      Kind kind = i == 0 ? new Kind("int", 1) : kind(i > 3);
      String start = kind.lanes() > 1 ? value(kind, 2) : "in[" + random.nextInt(64) + "]";
      out.append("  %s v%d = %s;\n".formatted(kind, i, start));
      slots.add(new Slot("v" + i, kind));
    }
    Slot set = pick(fields);
    out.append(
        "  %1$s s = {%2$s = %3$s}, t = c%4$d, *p = &t;\n"
            .formatted(record, set.name(), value(set.kind(), 2), seed));
    out.append(
        "  union { ulong whole; ushort parts[4]; } u = {in[1]};\n  short a[4] = {v0, [2] = 9}, *q = a + 1;\n");
    members("s", fields);
    members("(*p)", fields);
    slots.addAll(
        List.of(
            new Slot("u.whole", new Kind("ulong", 1)),
            new Slot("u.parts[v0 & 3]", new Kind("ushort", 1))));
    slots.addAll(
        List.of(
            new Slot("a[v0 >> 3 & 3]", new Kind("short", 1)),
            new Slot("q[-1]", new Kind("short", 1))));
    for (int i = 0; i < 9; i++) {
      out.append("  ").append(statement(2, false)).append('\n');
      if (i % 4 == 1) {
        out.append(
            "  %s = f%d(%s, s, %s, t, %s, %s);\n"
                .formatted(
                    pick(List.of("s", "t", "*p")),
                    seed,
                    small(),
                    value(vector, 1),
                    small(),
                    pick(List.of("s", "v0 & 1 ? s : t", "c" + seed))));
      }
    }
    for (Slot slot : slots) {
      String mix = slot.kind().isReal() ? "MIX_REAL" : "MIX";
      int lanes = slot.kind().lanes();
      out.append(
          lanes == 1
              ? "  %s(%s);\n".formatted(mix, slot.name())
              : "  for (int i = 0; i < %d; i++) %s(%s[i]);\n".formatted(lanes, mix, slot.name()));
    }
    out.append("  return h;\n}\n");
  }

  private String statement(int depth, boolean inLoop) {
    String id = "n" + names++;
    return switch (random.nextInt(depth == 0 ? 7 : 14)) {
      case 0 -> "MIX(%s);".formatted(integer(3));
      case 1 ->
          inLoop
              ? "if (%s) %s;".formatted(scalar(2), pick(List.of("break", "continue")))
              : "MIX(v0++ && --u.whole);";
      case 7, 8 ->
          "if (%s) %s else %s".formatted(scalar(2), block(depth, inLoop), block(depth, inLoop));
      case 9 -> "for (int %1$s = 0; %1$s < 3; %1$s++) %2$s".formatted(id, block(depth, true));
      case 10 ->
          "{ int %1$s = 3; while (%1$s-- && %2$s) %3$s }"
              .formatted(id, scalar(1), block(depth, true));
      case 11 -> "{ char %1$s = 0; do %2$s while (++%1$s < 2); }".formatted(id, block(depth, true));
      case 12 ->
          "switch ((%s) & 7) { case 0: %s case 1 ... 3: %s break; default: %s case 6: %s }"
              .formatted(
                  integer(1),
                  block(1, inLoop),
                  block(1, inLoop),
                  block(1, inLoop),
                  block(1, inLoop));
      case 13 ->
          "{ if (%2$s) goto %1$s; %3$s %1$s:; }".formatted(id, scalar(1), block(depth, inLoop));
      default -> change();
    };
  }

  private String block(int depth, boolean inLoop) {
    return "{ " + statement(depth - 1, inLoop) + (one(2) ? " " + statement(0, inLoop) : "") + " }";
  }

  private String change() {
    Slot slot = pick(slots);
    Kind kind = slot.kind();
    String target = slot.name();
    if (kind.lanes() > 1 && one(2)) {
      int lanes =
          pick(List.of(1, 2, 3, 4, 8).stream().filter(n -> n <= slot.kind().lanes()).toList());
      target += swizzle(kind.lanes(), lanes, true);
      kind = kind.of(lanes);
    }
    String value = value(kind, 3);
    if (kind.isReal()) {
      return target + pick(List.of(" = ", " += ", " -= ", " *= ", " /= ")) + value + ";";
    }
    return switch (random.nextInt(6)) {
      case 0 ->
          kind.lanes() > 1
              ? target + "++;"
              : "MIX(" + pick(List.of(target + "++", "--" + target, target + " = v0")) + ");";
      case 1 -> target + pick(List.of(" /= ", " %= ")) + divisor(value, kind) + ";";
      default ->
          target
              + pick(
                  List.of(" = ", " += ", " -= ", " *= ", " ^= ", " |= ", " &= ", " <<= ", " >>= "))
              + value
              + ";";
    };
  }

  private static String divisor(String value, Kind kind) {
    return "((%1$s & (%2$s)15) + (%2$s)1)".formatted(value, kind);
  }

  /** Something that may be assigned to the kind. */
  private String value(Kind kind, int depth) {
    if (kind.lanes() > 1) {
      return vector(kind, depth);
    }
    return kind.isReal() ? scalar(depth) : integer(depth);
  }

  private String small() {
    return "(" + integer(1) + " & 7)";
  }

  private String scalar(int depth) {
    if (depth > 0 && one(4)) {
      return "(%s %s (%s)%s)"
          .formatted(
              scalar(depth - 1), pick(List.of("+", "-", "*", "/")), pick(REALS), scalar(depth - 1));
    }
    return one(4) ? leaf(true) : integer(depth);
  }

  private String integer(int depth) {
    if (depth == 0) {
      return leaf(false);
    }
    String left = integer(depth - 1);
    return switch (random.nextInt(11)) {
      case 0 -> "((%s)%s)".formatted(one(6) ? "bool" : pick(INTEGERS), left);
      case 1 -> "(%s %s)".formatted(pick(List.of("-", "~", "!", "+")), left);
      case 2 ->
          "(%s %s %s)"
              .formatted(
                  scalar(depth - 1),
                  pick(List.of("<", ">", "<=", ">=", "==", "!=", "&&", "||")),
                  scalar(depth - 1));
      case 3 -> "(%s ? %s : %s)".formatted(integer(depth - 1), left, integer(depth - 1));
      case 4 ->
          "(%s %s %s)"
              .formatted(
                  left,
                  pick(List.of("/", "%")),
                  divisor(integer(depth - 1), new Kind(pick(INTEGERS), 1)));
      case 5 ->
          "({ double r = %s; r > -100 && r < 100 ? (int)r : 7; })".formatted(scalar(depth - 1));
      case 6 -> "(%s).s1".formatted(vector(new Kind(pick(INTEGERS), pick(LENGTHS)), depth - 1));
      default ->
          "(%s %s %s)"
              .formatted(
                  left,
                  pick(List.of("+", "-", "*", "&", "|", "^", "<<", ">>")),
                  integer(depth - 1));
    };
  }

  private String leaf(boolean real) {
    List<Slot> fit = slots.stream().filter(slot -> slot.kind().isReal() == real).toList();
    if (fit.isEmpty() || one(4)) {
      return literal(new Kind(pick(real ? REALS : INTEGERS), 1));
    }
    Slot slot = pick(fit);
    return slot.name() + (slot.kind().lanes() > 1 ? swizzle(slot.kind().lanes(), 1, false) : "");
  }

  private String literal(Kind kind) {
    String number =
        kind.isReal()
            ? random.nextInt(2000) / 10.0 + "f"
            : Long.toString(random.nextLong() >> random.nextInt(64));
    return "((%s)(%s)%s)".formatted(kind, kind.element(), number);
  }

  /** An expression of exactly this type. */
  private String vector(Kind kind, int depth) {
    if (depth == 0) {
      List<Slot> fit =
          slots.stream()
              .filter(s -> s.kind().element().equals(kind.element()) && s.kind().lanes() > 1)
              .toList();
      if (fit.isEmpty() || one(4)) {
        return joined(kind);
      }
      Slot slot = pick(fit);
      return slot.name()
          + (slot.kind().equals(kind) && one(2)
              ? ""
              : swizzle(slot.kind().lanes(), kind.lanes(), false));
    }
    String left = vector(kind, depth - 1);
    Kind mask = new Kind(INTEGERS.get(2 * Integer.numberOfTrailingZeros(size(kind))), kind.lanes());
    String other = one(4) ? "(" + kind.element() + ")" + integer(0) : vector(kind, depth - 1);
    return switch (random.nextInt(kind.isReal() ? 5 : 10)) {
      case 0 -> "(%s ? %s : %s)".formatted(vector(mask, depth - 1), left, vector(kind, depth - 1));
      case 1 ->
          "__builtin_convertvector(%s, %s)"
              .formatted(vector(new Kind(pick(INTEGERS), kind.lanes()), depth - 1), kind);
      case 2 ->
          kind.lanes() == 3 || kind.lanes() == 16
              ? "(- " + left + ")"
              : "(%s).%s"
                  .formatted(
                      vector(kind.of(kind.lanes() * 2), depth - 1),
                      pick(List.of("lo", "hi", "even", "odd")));
      case 3, 4 -> "(%s %s %s)".formatted(left, pick(List.of("+", "-", "*")), other);
      case 5, 6 -> "__builtin_astype(%s, %s)".formatted(test(mask, depth - 1), kind);
      case 7 ->
          "(%s %s %s)"
              .formatted(left, pick(List.of("/", "%")), divisor(vector(kind, depth - 1), kind));
      default -> "(%s %s %s)".formatted(left, pick(List.of("&", "|", "^", "<<", ">>")), other);
    };
  }

  private String test(Kind mask, int depth) {
    List<String> alike = new ArrayList<>(List.of(mask.element(), "u" + mask.element()));
    alike.addAll(size(mask) < 4 ? List.of() : List.of(REALS.get(size(mask) / 8)));
    Kind operand = new Kind(pick(alike), mask.lanes());
    return one(6)
        ? "!" + vector(operand, depth)
        : "%s %s %s"
            .formatted(
                vector(operand, depth),
                pick(List.of("<", ">=", "==", "!=", "&&", "||")),
                vector(operand, depth));
  }

  private String joined(Kind kind) {
    StringJoiner parts = new StringJoiner(", ", "((" + kind + ")(", "))");
    for (int left = one(3) ? 1 : kind.lanes(); left > 0; ) {
      int lanes = left > 4 ? 4 : left > 2 && one(2) ? 2 : 1;
      parts.add(lanes > 1 ? joined(kind.of(lanes)) : "(" + kind.element() + ")" + leaf(false));
      left -= lanes;
    }
    return parts.toString();
  }

  private String swizzle(int from, int count, boolean distinct) {
    List<Integer> lanes = new ArrayList<>();
    for (int i = 0; i < (distinct ? from : count); i++) {
      lanes.add(distinct ? i : random.nextInt(from));
    }
    Collections.shuffle(lanes, random);
    boolean letters = from <= 4 && count <= 4 && one(2);
    StringBuilder text = new StringBuilder(letters ? "." : ".s");
    lanes
        .subList(0, count)
        .forEach(lane -> text.append((letters ? "xyzw" : "0123456789abcdef").charAt(lane)));
    return text.toString();
  }

  private static int size(Kind kind) {
    return kind.isReal()
        ? 4 << REALS.indexOf(kind.element())
        : 1 << (INTEGERS.indexOf(kind.element()) / 2);
  }

  private Kind kind(boolean vector) {
    return new Kind(one(4) ? pick(REALS) : pick(INTEGERS), vector ? pick(LENGTHS) : 1);
  }

  private boolean one(int in) {
    return random.nextInt(in) == 0;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
