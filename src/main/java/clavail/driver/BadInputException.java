package clavail.driver;

/** The job cannot be done as asked. The message is one line for the user. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInputException(String message) {
    super(message);
  }
}
