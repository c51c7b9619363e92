# `make` builds ./play4500.
CXX = g++
CXXFLAGS = -O2 -DNDEBUG

play4500: sim.o player.o
	$(CXX) $(CXXFLAGS) -pthread -o $@ $^

# Each folder is compiled as one unit, which is quicker and lets calls between its files be inlined.
sim.o player.o: %.o: $(shell find sim player -type f)
	printf '#include "%s"\n' $(sort $(filter $*/%.cpp,$^)) | \
	  $(CXX) -std=c++20 $(CXXFLAGS) -pthread -I. -x c++ -c -o $@ -

clean:
	rm -f play4500 sim.o player.o

.PHONY: clean
