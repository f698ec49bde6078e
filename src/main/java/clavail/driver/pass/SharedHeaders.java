package clavail.driver.pass;

import clavail.frontend.preprocess.VariedMacros;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Snapshots of the stages after the leading includes of files, so that the next file that opens the
 * same way starts from there. They hang in a tree with a level for each step of a preamble. Safe to
 * share.
 *
 * <p>A step that asks about varied macros forks, with a branch for each set of answers. Variants
 * therefore share the headers that cannot tell them apart.
 */
public final class SharedHeaders {
  /** The least recently used go first. Files are checked in order, and neighbours are alike. */
  private static final int MOST_SNAPSHOTS = 256;

  private static final class Node {
    final Map<Object, Node> children = new HashMap<>();

    /** At a fork, the questions about varied macros that its step has been seen to ask. */
    final BitSet questions = new BitSet();

    /** A thread is on its way here, and others wait for it rather than repeat its work. */
    boolean claimed;

    /** No snapshot can be taken here, or none would be of use. */
    boolean barren;

    Node child(Object key) {
      Node child = children.get(key);
      if (child == null) {
        child = new Node();
        children.put(key, child);
      }
      return child;
    }
  }

  private final Node root = new Node();

  // Soft, because nothing bounds the size of one snapshot.
  private final LinkedHashMap<Node, SoftReference<Stages>> snapshots =
      new LinkedHashMap<>(16, 0.75f, true);

  /** By {@link Configuration#family}, the files yet to be finished, if no others will follow. */
  private final Map<Object, Integer> expected = new HashMap<>();

  /** By target and warning flags. */
  private final Map<Object, Precedents> precedents = new HashMap<>();

  private int filesExpected;

  /** Null if no other file could follow them. */
  synchronized @Nullable Precedents precedents(Configuration configuration) {
    Object key = List.of(configuration.target(), configuration.policy().arguments());
    return filesExpected == 1 ? null : precedents.computeIfAbsent(key, _ -> new Precedents());
  }

  /**
   * Counts a file of a run that nothing follows. Snapshots are large, and keeping them is dear: the
   * last file of a family takes none, and those that it had are dropped when it is finished.
   */
  public synchronized void expect(Object family) {
    expected.merge(family, 1, Integer::sum);
    filesExpected++;
  }

  public synchronized void finished(Object family) {
    if (expected.containsKey(family) && expected.merge(family, -1, Integer::sum) == 0) {
      drop(root.child(family));
    }
  }

  private void drop(Node node) {
    snapshots.remove(node);
    node.children.values().forEach(this::drop);
    node.children.clear();
  }

  /**
   * Starts a file on its way through its preamble.
   *
   * @param setting all that the file's meaning depends on, besides its tokens and its variant; its
   *     family comes first
   */
  public synchronized Route open(List<Object> setting, List<String> steps, VariedMacros varied) {
    while (true) {
      Object family = setting.getFirst();
      Route route = new Route(root.child(family).child(setting), steps, varied);
      if (route.claim(expected.getOrDefault(family, 0) == 1)) {
        return route;
      }
      try {
        wait();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("interrupted");
      }
    }
  }

  /** Drops the snapshots that have read a header of one of these names. */
  public synchronized void forget(Set<String> headers) {
    precedents.clear();
    for (Iterator<SoftReference<Stages>> all = snapshots.values().iterator(); all.hasNext(); ) {
      Stages stages = all.next().get();
      if (stages == null || hasRead(stages, headers)) {
        all.remove();
      }
    }
  }

  private static boolean hasRead(Stages stages, Set<String> headers) {
    return stages.preprocessor().headersRead().stream()
        .anyMatch(header -> headers.contains(header.file().name()));
  }

  /** One file's steps, and its claim on those that have no snapshot yet. Must be closed. */
  public final class Route implements AutoCloseable {
    private final Node trunk;
    private final List<String> steps;
    private final VariedMacros varied;
    private final List<Node> path = new ArrayList<>();
    private final BitSet claims = new BitSet();
    private @Nullable Stages start;

    private Route(Node trunk, List<String> steps, VariedMacros varied) {
      this.trunk = trunk;
      this.steps = steps;
      this.varied = varied;
      follow(0);
    }

    /** Finds the way from a step on. */
    private void follow(int from) {
      path.subList(from, path.size()).clear();
      for (int step = from; step < steps.size(); step++) {
        Node fork = fork(step);
        path.add(fork.child(varied.answers(fork.questions)));
      }
    }

    private Node fork(int step) {
      return (step == 0 ? trunk : path.get(step - 1)).child(steps.get(step));
    }

    /** Moves to the branch for all that has been asked by the end of a step, if that is another. */
    private void branch(int step, BitSet asked) {
      Node fork = fork(step);
      fork.questions.or(asked);
      if (!fork.child(varied.answers(fork.questions)).equals(path.get(step))) {
        release(path.size(), false);
        follow(step);
        for (int i = step; i < path.size(); i++) {
          Node node = path.get(i);
          claims.set(i, !node.claimed && !node.barren);
          node.claimed |= claims.get(i);
        }
      }
    }

    private boolean claim(boolean isLast) {
      // Every snapshot on the way is touched, which keeps the trunk of the tree alive.
      for (int i = path.size() - 1; i >= 0; i--) {
        Node node = path.get(i);
        SoftReference<Stages> kept = snapshots.get(node);
        start = start == null && kept != null ? kept.get() : start;
        if (start == null && node.claimed) {
          return false;
        }
        claims.set(i, start == null && !node.barren && !isLast);
      }
      for (int i = 0; i < path.size(); i++) {
        path.get(i).claimed |= claims.get(i);
      }
      return true;
    }

    /** The furthest snapshot on the way, to be copied. */
    public @Nullable Stages start() {
      return start;
    }

    boolean wants(int step) {
      return claims.get(step);
    }

    /** Whether this file has any snapshot left to take. */
    public boolean isOpen() {
      return !claims.isEmpty();
    }

    /** Hands over stages that will never advance again. */
    void publish(int step, Stages stages) {
      synchronized (SharedHeaders.this) {
        release(step, true);
        branch(step, stages.preprocessor().varied.asked());
        snapshots.put(path.get(step), new SoftReference<>(stages));
        if (snapshots.size() > MOST_SNAPSHOTS) {
          snapshots.pollFirstEntry();
        }
        release(step + 1, false);
      }
    }

    /** Records that the preamble is over. Steps passed without a snapshot would be so again. */
    void finish() {
      release(path.size(), true);
    }

    /** Drops the snapshots so far, because a later header cannot be read on top of them. */
    void retract() {
      synchronized (SharedHeaders.this) {
        for (Node node : path.subList(0, Math.max(0, claims.nextSetBit(0)))) {
          snapshots.remove(node);
          node.barren = true;
        }
      }
    }

    @Override
    public void close() {
      release(path.size(), false);
    }

    private void release(int before, boolean barren) {
      synchronized (SharedHeaders.this) {
        for (int i = claims.nextSetBit(0); i >= 0 && i < before; i = claims.nextSetBit(i + 1)) {
          path.get(i).claimed = false;
          path.get(i).barren |= barren;
          claims.clear(i);
        }
        SharedHeaders.this.notifyAll();
      }
    }
  }
}
