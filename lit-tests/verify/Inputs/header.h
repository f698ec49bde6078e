// expected-warning@+1 {{from the header}}
#warning from the header
#warning named by its includer
#warning somewhere in it
