package clavail.driver.pass;

import clavail.frontend.preprocess.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The precedents for one target and one set of warning flags. Safe to share. */
final class Precedents {
  /** A declaration that means something new in every file is not worth a long search. */
  private static final int MOST_AT_A_PLACE = 8;

  /**
   * Where a declaration starts, and what decides which warnings are looked for there.
   *
   * @param pragmas whether there has been any diagnostic pragma
   */
  record Place(Passage.Start start, boolean wantsOptional, boolean pragmas) {}

  private final Map<Place, List<Precedent>> byPlace = new ConcurrentHashMap<>();

  List<Precedent> at(Place place) {
    return byPlace.getOrDefault(place, List.of());
  }

  boolean hasRoom(Place place) {
    return at(place).size() < MOST_AT_A_PLACE;
  }

  /** Returns the one to use: another thread may just have added its like. */
  synchronized Precedent add(Place place, Precedent precedent) {
    List<Precedent> all = new ArrayList<>(at(place));
    for (Precedent earlier : all) {
      if (earlier.circumstances.equals(precedent.circumstances)) {
        return earlier;
      }
    }
    all.add(precedent);
    byPlace.put(place, all);
    return precedent;
  }
}
