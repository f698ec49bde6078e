package clavail.target;

import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.base.source.Origin;
import clavail.base.source.SourceFile;
import clavail.database.Builtin;
import clavail.database.Database;
import clavail.database.Row;
import clavail.database.RowKind;
import clavail.database.rows.LanguageRows.Extension;
import clavail.database.rows.TargetRows.Named;
import clavail.database.rows.TargetRows.OpaqueType;
import clavail.target.isa.Isa;
import clavail.target.layout.Layout;
import clavail.target.types.AddressSpace;
import clavail.target.types.Language;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One triple, database and language, and the processors asked for. Safe to share. */
public final class Target {
  private final TargetOptions options;
  private final Triple triple;
  private final Database database;
  private final Language language;
  private volatile @Nullable Target declaring;
  private final Isa isa;
  private final List<String> switches = new ArrayList<>();
  private final List<Device> devices;
  private final List<Subtarget> processors;
  private final List<Conditions> conditions = new ArrayList<>();
  private final Layout layout;
  private final PredefinedMacros macros;
  private final Map<String, String> properties = new ConcurrentHashMap<>();
  private final Map<String, Prototype> prototypes = new ConcurrentHashMap<>();
  private final Map<String, TargetAttribute> attributes = new ConcurrentHashMap<>();
  private final Map<Integer, Target> versions = new ConcurrentHashMap<>();
  private @Nullable List<Subtarget> allProcessors;
  private @Nullable Type vaList;

  /** What {@link Resource#isLimited} has found, as every file asks it. */
  final Map<Resource, Boolean> limited = new ConcurrentHashMap<>();

  /** Throws {@link TargetException} for a bad triple, processor, feature, setting or database. */
  public static Target of(TargetOptions options, Language language) {
    Triple triple = Triple.parse(options.triple());
    return new Target(
        options, triple, Databases.load(triple.architecture(), options), language, List.of());
  }

  /** As {@link #of(TargetOptions, Language)}, with a database that is already put together. */
  public static Target of(TargetOptions options, Database database, Language language) {
    return new Target(options, Triple.parse(options.triple()), database, language, List.of());
  }

  /** For the processors that the options name, or else for OpenCL devices in their place. */
  public static Target of(
      List<Device> devices, TargetOptions options, Database database, Language language) {
    return new Target(options, Triple.parse(options.triple()), database, language, devices);
  }

  private Target(
      TargetOptions options,
      Triple triple,
      Database database,
      Language language,
      List<Device> devices) {
    this.options = options;
    this.triple = triple;
    this.database = database;
    this.language = language;
    this.isa = Isa.of(database);
    List<String> wanted = options.processors();
    if (!options.march().isEmpty()) {
      List<String> extensions = isa.march(options.march());
      switches.addAll(extensions == null ? List.of() : extensions);
      wanted = extensions == null && wanted.isEmpty() ? List.of(options.march()) : wanted;
    }
    for (String feature : options.features()) {
      if (feature.length() < 2 || (feature.charAt(0) != '+' && feature.charAt(0) != '-')) {
        throw new TargetException(
            "feature flag '"
                + feature
                + "' must start with either '+' to enable the feature or '-' to disable it");
      }
      if (!isReadOnly(feature.substring(1))) {
        switches.add(feature);
      }
    }
    this.devices = devices;
    this.processors =
        devices.isEmpty() || devices.getFirst().profile() == null ? select(wanted) : adopt(devices);
    for (Subtarget processor : processors) {
      conditions.add(new Conditions(processor));
    }
    this.layout = new Layout(this);
    this.macros = new PredefinedMacros(this);
  }

  private List<Subtarget> adopt(List<Device> devices) {
    TargetId none = TargetId.of(new Processors(database).none(), database);
    List<Subtarget> adopted = new ArrayList<>();
    for (Device device : devices) {
      adopted.add(
          new Subtarget(
              this, device.name(), none, List.of(), TargetAttribute.NONE, device.profile()));
    }
    return List.copyOf(adopted);
  }

  private List<Subtarget> select(List<String> words) {
    Map<String, Subtarget> chosen = new LinkedHashMap<>();
    for (String word : words.isEmpty() ? List.of("") : words) {
      int colon = word.indexOf(':') < 0 ? word.length() : word.indexOf(':');
      String stem = word.substring(0, colon);
      List<Processor> called =
          options.driver() ? new Processors(database).nicknamed(stem) : List.of();
      if (called.size() == 1) {
        TargetId id = TargetId.parse(called.getFirst().name() + word.substring(colon), database);
        chosen.putIfAbsent(word, checked(subtarget(word, id)));
      } else if (stem.equals("all") || Glob.isPattern(stem) || !called.isEmpty()) {
        for (Subtarget subtarget : expand(stem, word.substring(colon))) {
          chosen.putIfAbsent(subtarget.name(), subtarget);
        }
      } else {
        chosen.putIfAbsent(word, checked(subtarget(word)));
      }
    }
    return List.copyOf(chosen.values());
  }

  /**
   * The processors that match a pattern and accept the other options. If all refuse them, the first
   * refusal is thrown.
   */
  private List<Subtarget> expand(String pattern, String settings) {
    Processors known = new Processors(database);
    List<Processor> matches = pattern.equals("all") ? known.all() : known.matching(pattern);
    if (matches.isEmpty() && pattern.equals("all")) {
      return List.of(checked(subtarget("")));
    }
    List<Subtarget> subtargets = new ArrayList<>();
    TargetException refusal = null;
    for (Processor processor : matches) {
      try {
        subtargets.add(
            checked(
                settings.isEmpty()
                    ? subtarget(processor)
                    : subtarget(processor.name() + settings)));
      } catch (TargetException e) {
        refusal = refusal == null ? e : refusal;
      }
    }
    if (subtargets.isEmpty()) {
      throw refusal != null
          ? refusal
          : new TargetException("no processor matches '" + pattern + "'");
    }
    return subtargets;
  }

  private Subtarget subtarget(String name) {
    if (!name.isEmpty()) {
      return subtarget(name, TargetId.parse(name, database));
    }
    Named usual = database.last(Named.NO_PROCESSOR, Name.of("default"));
    return usual == null ? subtarget(new Processors(database).none()) : subtarget(usual.text());
  }

  private Subtarget subtarget(Processor processor) {
    return subtarget(processor.name(), TargetId.of(processor, database));
  }

  private Subtarget subtarget(String name, TargetId id) {
    List<String> all = id.features();
    if (options.driver()) {
      all.addAll(isa.driverSwitches(id.processor(), options));
    }
    all.addAll(switches);
    Subtarget subtarget = new Subtarget(this, name, id, all, TargetAttribute.NONE, null);
    for (String signed : switches) {
      subtarget.checkSetting(signed, id);
    }
    return subtarget;
  }

  private Subtarget checked(Subtarget subtarget) {
    if (!subtarget.errors().isEmpty()) {
      throw new TargetException(subtarget.errors().getFirst().text());
    }
    isa.checkModule(subtarget);
    if (language.openCl() >= 300 && !options.openClExtensions().isEmpty()) {
      new Conditions(subtarget).checkExtensions();
    }
    return subtarget;
  }

  Map<Resource, Long> statedLimits(String name) {
    for (Device device : devices) {
      if (device.name().equals(name)) {
        return device.limits();
      }
    }
    return Map.of();
  }

  /** The same devices, in the same order, under another version of OpenCL C. */
  public Target inVersion(int version) {
    return versions.computeIfAbsent(
        version, _ -> new Target(options, triple, database, language.inVersion(version), devices));
  }

  /** The same devices, in the same order, with OpenCL's library declared. */
  public Target withLibrary() {
    if (declaring == null) {
      declaring = new Target(options, triple, database, language.withLibrary(), devices);
    }
    return declaring;
  }

  /** Whether OpenCL devices take the place of processors. */
  public boolean hasProfiles() {
    return processors.getFirst().profile() != null;
  }

  public TargetOptions options() {
    return options;
  }

  public Triple triple() {
    return triple;
  }

  /** The last record of a kind whose first argument, a glob, matches a builtin's name. */
  public <T> @Nullable T matching(RowKind<T> kind, String builtin) {
    for (Row row : database.rows(kind.name()).reversed()) {
      if (Glob.matches(row.key(), builtin)) {
        return row.as(kind);
      }
    }
    return null;
  }

  public Database database() {
    return database;
  }

  public Language language() {
    return language;
  }

  /**
   * Whether the build is an OpenCL runtime's, as in {@code check}, and not the compiler's alone.
   */
  public boolean hasRuntime() {
    return options.driver() && language.isOpenCl();
  }

  public Layout layout() {
    return layout;
  }

  /** The processors asked for, at least one. Bit sets of processors index this list. */
  public List<Subtarget> processors() {
    return processors;
  }

  /** Every processor of the architecture, in the database's order, under the same options. */
  public synchronized List<Subtarget> allProcessors() {
    if (allProcessors == null) {
      List<Subtarget> all = new ArrayList<>();
      for (Processor processor : new Processors(database).all()) {
        all.add(subtarget(processor));
      }
      allProcessors = List.copyOf(all);
    }
    return allProcessors;
  }

  public String abi() {
    return processors.getFirst().abi();
  }

  public int codeObjectVersion() {
    return options.codeObjectVersion() != 0 ? options.codeObjectVersion() : 6;
  }

  /**
   * A target attribute's text, taken apart. Whether it is ignored is the same on every processor.
   */
  public TargetAttribute attribute(String text) {
    return attributes.computeIfAbsent(text, isa::parseAttribute);
  }

  /** Null if there is no such extension or optional feature, or the language is not OpenCL C. */
  public @Nullable OpenClExtension extension(String name) {
    Extension row = language.isOpenCl() ? database.last(Extension.KIND, Name.of(name)) : null;
    return row == null ? null : OpenClExtension.of(row, language.openCl());
  }

  /** Throws {@link SyntaxException} only for a type string that no lint has passed. */
  public Prototype prototype(Builtin builtin) {
    Prototype known = prototypes.get(builtin.typeString());
    if (known == null) {
      known = TypeString.decode(builtin.typeString(), this);
      prototypes.put(builtin.typeString(), known);
    }
    return known;
  }

  public synchronized Type vaList() {
    if (vaList == null) {
      Type type =
          switch (property("va-list")) {
            case "void*" -> Scalar.VOID.type().pointer();
            case "register-save-area" -> registerSaveArea();
            default -> Scalar.CHAR.type().pointer();
          };
      vaList = type.named(Name.of("__builtin_va_list"), 0);
    }
    return vaList;
  }

  /** The va_list of the System V ABI for 64-bit processors. */
  private static Type registerSaveArea() {
    Location at =
        new Location(
            new Origin.Inclusion(new SourceFile("<built-in>", new byte[0]), null, true), 0);
    List<Struct.Field> fields = new ArrayList<>();
    for (String name : List.of("gp_offset", "fp_offset", "overflow_arg_area", "reg_save_area")) {
      Type type = name.endsWith("offset") ? Scalar.UINT.type() : Scalar.VOID.type().pointer();
      fields.add(new Struct.Field(Name.of(name), type, fields.size(), -1, 0, false, at));
    }
    Struct tag = new Struct(Name.of("__va_list_tag"), false, at);
    tag.complete(new Struct.Body(List.copyOf(fields), false, 0, 0));
    return Type.of(new Shape.Array(Type.of(tag), 1));
  }

  /** A type that the compiler itself declares under this name. */
  public @Nullable Type builtinType(Name name) {
    if (name.bytes().length < 3 || !name.startsWith('_')) {
      return null;
    }
    return switch (name.toString()) {
      case "__builtin_va_list" -> vaList();
      case "__int128_t" -> hasType(Scalar.INT128) ? Scalar.INT128.type().named(name, 0) : null;
      case "__uint128_t" -> hasType(Scalar.INT128) ? Scalar.UINT128.type().named(name, 0) : null;
      default ->
          database.has(OpaqueType.KIND, name) ? Type.of(new Shape.Opaque(name.toString())) : null;
    };
  }

  /** Whether the target has a type that not all have. OpenCL's double and half are extensions. */
  public boolean hasType(Scalar scalar) {
    return switch (scalar) {
      case INT128, UINT128 -> property("types").contains("__int128");
      case FLOAT16, BFLOAT16, FLOAT128 -> property("types").contains(scalar.spelling());
      default -> true;
    };
  }

  /** The number that LLVM gives an address space. */
  public int addressSpaceNumber(AddressSpace space) {
    if (space.number() >= 0) {
      return space.number();
    }
    // The flag gives every target SPIR's numbers, unless its builtins depend on its own.
    if (language.has("-ffake-address-space-map") && property("named-builtin-spaces").isEmpty()) {
      return 1
          + List.of(
                  AddressSpace.GLOBAL,
                  AddressSpace.CONSTANT,
                  AddressSpace.LOCAL,
                  AddressSpace.GENERIC,
                  AddressSpace.GLOBAL_DEVICE,
                  AddressSpace.GLOBAL_HOST)
              .indexOf(space);
    }
    return number(
        space == AddressSpace.NONE ? "space.default" : "space." + space.toString().substring(2));
  }

  /** Whether outer is the target's flat space, and inner a numbered one that it holds. */
  public boolean isFlatSuperset(AddressSpace outer, AddressSpace inner) {
    return (outer == AddressSpace.NONE || outer.number() == 0)
        && inner.number() >= 0
        && (" " + property("flat-spaces") + " ").contains(" " + inner.number() + " ");
  }

  /** What a number in a builtin's type string means in this language. */
  AddressSpace builtinSpace(int number) {
    if (language.isOpenCl() && !property("named-builtin-spaces").isEmpty()) {
      for (AddressSpace space :
          List.of(
              AddressSpace.GENERIC,
              AddressSpace.GLOBAL,
              AddressSpace.LOCAL,
              AddressSpace.CONSTANT,
              AddressSpace.PRIVATE)) {
        if (addressSpaceNumber(space) == number) {
          return space;
        }
      }
    }
    return AddressSpace.numbered(number);
  }

  /** Whether an asm statement may name it as a clobber. */
  public boolean isRegister(String name) {
    return new AsmConstraints(database).isRegister(name);
  }

  /**
   * The target's own constraint at an index. Those of every target, such as r and m, are not here.
   */
  public AsmConstraint constraint(String text, int index) {
    return new AsmConstraints(database).constraint(text, index);
  }

  /** The value of the first PROPERTY row of that name whose condition holds; otherwise empty. */
  public String property(String name) {
    String value = properties.get(name);
    if (value == null) {
      value = conditions(0).property(name);
      properties.put(name, value);
    }
    return value;
  }

  public int number(String property) {
    String value = property(property);
    return value.isEmpty() ? 0 : Integer.parseInt(value);
  }

  /** Whether the command line cannot switch a feature, and IR does not list it. */
  public boolean isReadOnly(String feature) {
    return database.has(Named.READ_ONLY, Name.of(feature));
  }

  public Isa isa() {
    return isa;
  }

  PredefinedMacros macros() {
    return macros;
  }

  public Conditions conditions(int processor) {
    return conditions.get(processor);
  }
}
