package clavail.frontend.sema;

import clavail.base.source.Name;
import clavail.frontend.tree.Function;
import clavail.target.types.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the latest top-level declaration did that outlasts it, apart from diagnostics. Files share
 * the checking of function bodies by this, so state that one declaration leaves for another must be
 * noted here.
 */
public final class Effects {
  /** The names of which it changed what is known at file scope. */
  public final List<Name> touched = new ArrayList<>();

  /** The structs and enums that it declared. A later declaration cannot give them a name. */
  public final Set<Shape> types = new HashSet<>();

  /** The library's functions that it looked up, with the overloads that are fixed since. */
  public final Map<Name, List<Function>> lookedUp = new LinkedHashMap<>();

  /**
   * Whether it changed what code means that need not name it, as by completing a struct that a
   * typedef already stands for.
   */
  public boolean reachesFar;

  void clear() {
    touched.clear();
    types.clear();
    lookedUp.clear();
    reachesFar = false;
  }
}
