# `make` builds ./play670, with the Expat that is in the folder expat.
CC = gcc
CXX = g++
CFLAGS = -O2 -DNDEBUG
CXXFLAGS = -O2 -DNDEBUG

# Expat is here as source, or else as a library that is already built. Since version 2.8, the source
# of randomness that expat_config.h chooses has a file of its own.
EXPAT_SOURCES = $(wildcard $(addprefix expat/,xmlparse.c xmlrole.c xmltok.c random_dev_urandom.c))
EXPAT = $(or $(EXPAT_SOURCES:.c=.o),expat/libexpat.a)
DEFERRAL = $(shell grep -q XML_SetReparseDeferralEnabled expat/expat.h && echo -DEXPAT_DEFERS_REPARSE)

play670: player.o $(EXPAT)
	$(CXX) $(CXXFLAGS) -o $@ $^

# Compiled as one unit, which is quicker and lets calls between the files be inlined.
player.o: $(shell find sim player -type f)
	printf '#include "%s"\n' $(sort $(filter %.cpp,$^)) | \
	  $(CXX) -std=c++20 $(CXXFLAGS) $(DEFERRAL) -I. -Iexpat -x c++ -c -o $@ -

expat/%.o: expat/%.c
	$(CC) $(CFLAGS) -Iexpat -c -o $@ $<

clean:
	rm -f play670 player.o expat/*.o

.PHONY: clean
