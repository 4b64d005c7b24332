@rem `npm start` begins with `exec`, so that a signal to npm reaches the server. Windows has none, and finds this file.
@%*
