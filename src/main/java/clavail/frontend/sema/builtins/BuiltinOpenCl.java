package clavail.frontend.sema.builtins;

import clavail.base.diag.BuiltinMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.tree.Expr;
import clavail.target.types.AddressSpace;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Types OpenCL 2.0's own builtins: pipes, enqueue_kernel and its queries, to_global and kin. */
final class BuiltinOpenCl {
  private static final Type RESERVATION = Type.of(Shape.Opaque.RESERVE_ID);
  private static final Type UINT = Scalar.UINT.type();

  private final BuiltinSite call;

  private BuiltinOpenCl(BuiltinSite call) {
    this.call = call;
  }

  /** The result type, or null if the builtin is not one of these. */
  static @Nullable Type check(BuiltinSite call) {
    BuiltinOpenCl checker = new BuiltinOpenCl(call);
    return switch (call.name()) {
      case "read_pipe", "write_pipe" -> checker.transfer();
      case "reserve_read_pipe",
          "reserve_write_pipe",
          "work_group_reserve_read_pipe",
          "work_group_reserve_write_pipe",
          "sub_group_reserve_read_pipe",
          "sub_group_reserve_write_pipe" ->
          checker.reserve();
      case "commit_read_pipe",
          "commit_write_pipe",
          "work_group_commit_read_pipe",
          "work_group_commit_write_pipe",
          "sub_group_commit_read_pipe",
          "sub_group_commit_write_pipe" ->
          checker.commit();
      case "get_pipe_num_packets", "get_pipe_max_packets" -> checker.packets();
      case "to_global" -> checker.toSpace(AddressSpace.GLOBAL);
      case "to_local" -> checker.toSpace(AddressSpace.LOCAL);
      case "to_private" -> checker.toSpace(AddressSpace.PRIVATE);
      case "enqueue_kernel" -> checker.enqueue();
      case "get_kernel_work_group_size", "get_kernel_preferred_work_group_size_multiple" ->
          checker.blockQuery(false);
      case "get_kernel_max_sub_group_size_for_ndrange", "get_kernel_sub_group_count_for_ndrange" ->
          checker.blockQuery(true);
      default -> null;
    };
  }

  private Type transfer() {
    if (call.count() != 2 && call.count() != 4) {
      throw call.refuse(BuiltinMessage.PIPE_ARGUMENT_COUNT, call.name());
    }
    Shape.Pipe pipe = accessedPipe();
    if (call.count() == 4) {
      reservation(1);
      index(2);
    }
    int last = call.count() - 1;
    Type written = call.argument(last).type();
    Type packet = written.pointee();
    if (packet == null || pipe.element().qualifiers() != 0 || !packet.sameShape(pipe.element())) {
      throw wrongForPipe(pipe.element().pointer(), written);
    }
    call.value(last);
    return Scalar.INT.type();
  }

  private Type reserve() {
    call.expect(2);
    accessedPipe();
    index(1);
    return RESERVATION;
  }

  private Type commit() {
    call.expect(2);
    accessedPipe();
    reservation(1);
    return Scalar.VOID.type();
  }

  private Type packets() {
    call.expect(1);
    pipe();
    return UINT;
  }

  private Shape.Pipe pipe() {
    if (call.value(0).type().shape() instanceof Shape.Pipe pipe) {
      return pipe;
    }
    throw call.refuse(BuiltinMessage.NOT_A_PIPE, call.name());
  }

  private Shape.Pipe accessedPipe() {
    if (call.name().startsWith("sub_group")) {
      needSubgroups();
    }
    Shape.Pipe pipe = pipe();
    boolean reads = call.name().contains("read");
    if (pipe.access() != (reads ? Shape.Access.READ_ONLY : Shape.Access.WRITE_ONLY)) {
      throw call.refuse(0, BuiltinMessage.PIPE_ACCESS, reads ? "read_only" : "write_only");
    }
    return pipe;
  }

  private void needSubgroups() {
    if (!call.supports("cl_khr_subgroups") && !call.supports("__opencl_c_subgroups")) {
      throw call.refuse(BuiltinMessage.NEEDS_SUBGROUPS, call.name());
    }
  }

  private void reservation(int at) {
    if (!call.argument(at).type().sameShape(RESERVATION)) {
      throw wrongForPipe(RESERVATION, call.argument(at).type());
    }
    call.value(at);
  }

  private void index(int at) {
    if (!call.argument(at).type().isInteger()) {
      throw wrongForPipe(UINT, call.argument(at).type());
    }
    call.convert(at, UINT);
  }

  private BuiltinSite.Refused wrongForPipe(Type wanted, Type given) {
    return call.refuse(BuiltinMessage.PIPE_ARGUMENT, call.name(), wanted, given);
  }

  private Type toSpace(AddressSpace space) {
    call.expect(1);
    Expr given = call.argument(0);
    Type pointee = given.type().pointee();
    if (pointee == null || pointee.space() == AddressSpace.CONSTANT) {
      String spelled =
          switch (given) {
            case Expr.VariableRef named -> "'" + named.variable().name() + "'";
            case Expr.IntegerConstant number -> "'" + number.value() + "'";
            default -> "of type " + given.type();
          };
      throw call.refuse(BuiltinMessage.NOT_GENERIC_POINTER, spelled, call.name());
    }
    if (pointee.space() != AddressSpace.GENERIC) {
      call.warn(given.at(), BuiltinMessage.NAMED_SPACE_ARGUMENT, call.name());
    }
    call.value(0);
    return pointee.in(space).pointer();
  }

  private Type blockQuery(boolean perSubgroup) {
    call.expect(perSubgroup ? 2 : 1);
    if (perSubgroup) {
      needSubgroups();
      range(0);
    }
    localParameters(call.count() - 1);
    return UINT;
  }

  /** The queue, flags and range; then, in some forms, three for events; the block; its sizes. */
  private Type enqueue() {
    if (call.count() < 4) {
      throw call.refuse(BuiltinMessage.BUILTIN_TOO_FEW_ARGUMENTS, "at least 4", call.count());
    }
    require(0, call.value(0).type().shape().equals(Shape.Opaque.QUEUE), "'queue_t'");
    require(1, isInteger(1), "'kernel_enqueue_flags_t' (i.e. uint)");
    range(2);
    if (call.count() == 4) {
      if (!block(3).parameters().isEmpty()) {
        throw call.refuse(3, BuiltinMessage.ENQUEUE_BLOCK_HAS_PARAMETERS);
      }
    } else if (call.argument(3).type().shape() instanceof Shape.Block) {
      sizes(3, localParameters(3));
    } else if (call.count() >= 7) {
      int parameters = localParameters(6);
      require(3, isInteger(3), "integer");
      events(4, call.argument(4).type().isArray());
      events(5, false);
      if (call.count() > 7) {
        sizes(6, parameters);
      }
    } else {
      throw call.refuse(BuiltinMessage.ENQUEUE_ARGUMENTS);
    }
    return Scalar.INT.type();
  }

  /** Loads an argument that must be an integer as it stands, and so not an atomic one. */
  private boolean isInteger(int at) {
    boolean integer = call.argument(at).type().isInteger();
    call.value(at);
    return integer;
  }

  private void range(int at) {
    Type.Alias alias = call.value(at).type().alias();
    require(at, alias != null && alias.name().toString().equals("ndrange_t"), "'ndrange_t'");
  }

  private void events(int at, boolean array) {
    Type written = call.argument(at).type();
    Type event = array ? written.baseElement() : written.pointee();
    boolean fits = event != null && event.shape().equals(Shape.Opaque.CLK_EVENT);
    call.value(at);
    require(at, fits || call.isNull(at), "'clk_event_t *'");
  }

  private Shape.Signature block(int at) {
    if (call.value(at).type().shape() instanceof Shape.Block block) {
      return (Shape.Signature) block.function().shape();
    }
    throw call.refuse(at, BuiltinMessage.EXPECTED_ARGUMENT_TYPE, call.name(), "block");
  }

  /** How many parameters a block has, all of which must be pointers to local void. */
  private int localParameters(int at) {
    Expr written = call.argument(at);
    List<Type> parameters = block(at).parameters();
    BuiltinSite.Refused refused = null;
    for (int i = 0; i < parameters.size(); i++) {
      Type pointee = parameters.get(i).pointee();
      if (pointee == null || !pointee.isVoid() || pointee.space() != AddressSpace.LOCAL) {
        Location where =
            written instanceof Expr.BlockLiteral literal && i < literal.parameters().size()
                ? literal.parameters().get(i).declaredAt()
                : written.at();
        refused = call.refuse(where, BuiltinMessage.ENQUEUE_BLOCK_PARAMETER);
      }
    }
    if (refused != null) {
      throw refused;
    }
    return parameters.size();
  }

  private void sizes(int block, int parameters) {
    if (call.count() != block + 1 + parameters) {
      throw call.refuse(BuiltinMessage.ENQUEUE_SIZE_COUNT);
    }
    BuiltinSite.Refused refused = null;
    for (int i = block + 1; i < call.count(); i++) {
      if (isInteger(i)) {
        call.pass(i, call.layout().sizeType().type().named(Name.of("__size_t"), 0));
      } else {
        refused = call.refuse(i, BuiltinMessage.ENQUEUE_SIZE_TYPE);
      }
    }
    if (refused != null) {
      throw refused;
    }
  }

  private void require(int at, boolean holds, String expected) {
    if (!holds) {
      throw call.refuse(at, BuiltinMessage.EXPECTED_ARGUMENT_TYPE, call.name(), expected);
    }
  }
}
