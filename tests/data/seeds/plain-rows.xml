<game><grid>
<row index="0">53..7....</row>
<row index="1">6..195...</row>
<row index="2">.98....6.</row>
<row index="3">8...6...3</row>
<row index="4">4..8.3..1</row>
<row index="5">7...2...6</row>
<row index="6">.6....28.</row>
<row index="7">...419..5</row>
<row index="8">....8..79</row>
</grid><state>53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79</state><solution/><cages/></game>
