# `make` builds ./play4500. It needs g++ 10 or later.
CXXFLAGS ?= -O2 -Wall -Wextra

play4500: $(wildcard *.cpp *.h)
	$(CXX) -std=c++20 $(CXXFLAGS) -o $@ $(filter %.cpp,$^)
