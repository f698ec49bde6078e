#ifndef MISSPELT_H
#define MISPELT_H
#endif
