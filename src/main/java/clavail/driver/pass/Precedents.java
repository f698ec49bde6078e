package clavail.driver.pass;

import clavail.frontend.preprocess.Passage;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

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

  /** Those of one place. */
  static final class Shelf {
    /** Held while one is recorded, so that another thread can wait for it and save the work. */
    final Lock recording = new ReentrantLock();

    final List<Precedent> all = new CopyOnWriteArrayList<>();

    boolean hasRoom() {
      return all.size() < MOST_AT_A_PLACE;
    }

    /** Returns the one to use, which is an earlier one if that is its like. */
    Precedent add(Precedent precedent) {
      for (Precedent earlier : all) {
        if (earlier.circumstances.equals(precedent.circumstances)) {
          return earlier;
        }
      }
      all.add(precedent);
      return precedent;
    }
  }

  private final Map<Place, Shelf> shelves = new ConcurrentHashMap<>();

  Shelf at(Place place) {
    return shelves.computeIfAbsent(place, _ -> new Shelf());
  }
}
